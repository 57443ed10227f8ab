#include "WorkerHooks.h"

#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const char *line_marker;
static uintptr_t code_start, code_end;
/// Where the main thread's stack can grow no further.
static uintptr_t stack_end;

static void write_trace(int signal_number, siginfo_t *signal, void *context) {
  static void *frames[1024];
  static char line[1024 * 18 + 256];
  int count = backtrace(frames, 1024);
  const uintptr_t near = 1 << 20;
  bool overflowed = signal_number == SIGSEGV && (uintptr_t)signal->si_addr - (stack_end - near) < 2 * near;
  int length = snprintf(line, 256, "\n%s%s", line_marker, overflowed ? " overflow" : "");
  for (int i = 0; i < count; i++) {
    uintptr_t address = (uintptr_t)frames[i];
    if (address < code_start || address >= code_end) continue;
    // Frame 2 is the interrupted instruction; the others are return addresses, one past a call.
    length += snprintf(line + length, 18, " %lx", address - code_start - (i == 2 ? 0 : 1));
  }
  line[length++] = '\n';
  (void)!write(STDERR_FILENO, line, length);
  raise(signal_number);
}

void vitrine_trace_crashes(const char *marker, uintptr_t start, uintptr_t end) {
  line_marker = strdup(marker);
  code_start = start;
  code_end = end;
  // The first call loads the unwinder, which a signal handler must not have to do.
  void *frame;
  backtrace(&frame, 1);

  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack_end = (uintptr_t)__builtin_frame_address(0) - stack.rlim_cur;

  // Endless recursion leaves no room on the main stack.
  static char spare_stack[128 << 10];
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  struct sigaction action = {.sa_sigaction = write_trace, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  const int signals[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGQUIT};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}
