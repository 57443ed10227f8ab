// The parts of the worker's sandbox that Swift cannot express: variadic system calls, replacements
// for C library functions, and a signal handler.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Makes opening a socket fail, here and in any child. False if the kernel refuses.
bool vitrine_go_offline(void);

/// Caps the memory that the process can allocate.
void vitrine_limit_process(uint64_t memory_bytes);

/// Restarts the sequence behind `random`, `shuffled` and `arc4random`.
void vitrine_seed_randomness(uint64_t seed);

/// After this, a crash or SIGQUIT writes `marker` and the stack's frames that lie in the given
/// addresses, as hexadecimal offsets, to standard error. The word "overflow" comes first if the
/// main thread ran out of stack.
void vitrine_trace_crashes(const char *marker, uintptr_t start, uintptr_t end);
