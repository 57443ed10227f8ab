#define _GNU_SOURCE
#include "ClockHook.h"

#include <dlfcn.h>
#include <link.h>
#include <math.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

static bool (*_Atomic chosen_clock)(double *);
/// The code of the library that implements `Date`. Freezing other callers would break timed waits.
static uintptr_t date_code_start, date_code_end;

static int find_date_code(struct dl_phdr_info *library, size_t size, void *unused) {
  if (!strstr(library->dlpi_name, "libFoundationEssentials")) return 0;
  for (int i = 0; i < library->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &library->dlpi_phdr[i];
    if (segment->p_type == PT_LOAD && segment->p_flags & PF_X) {
      date_code_start = library->dlpi_addr + segment->p_vaddr;
      date_code_end = date_code_start + segment->p_memsz;
    }
  }
  return 1;
}

void vitrine_use_clock(bool (*clock)(double *)) {
  if (!date_code_end) dl_iterate_phdr(find_date_code, NULL);
  chosen_clock = clock;
}

int clock_gettime(clockid_t clock, struct timespec *time) {
  uintptr_t caller = (uintptr_t)__builtin_return_address(0);
  double seconds;
  if (clock == CLOCK_REALTIME && chosen_clock && caller >= date_code_start &&
      caller < date_code_end && chosen_clock(&seconds)) {
    double whole = floor(seconds);
    *time = (struct timespec){(time_t)whole, (long)((seconds - whole) * 1e9)};
    return 0;
  }
  static int (*_Atomic real)(clockid_t, struct timespec *);
  if (!real) real = dlsym(RTLD_NEXT, "clock_gettime");
  return real(clock, time);
}
