// Replaces the C library's clock for Foundation's `Date` alone. Timers and waits keep real time.
#pragma once

#include <stdbool.h>

/// From now on `Date` asks `clock`, which returns false to let it have the real time.
void vitrine_use_clock(bool (*_Nonnull clock)(double *_Nonnull seconds_since_1970));
