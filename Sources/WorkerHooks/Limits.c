#include "WorkerHooks.h"

#include <errno.h>
#include <malloc.h>
#include <seccomp.h>
#include <sys/resource.h>

bool vitrine_go_offline(void) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  if (!filter) return false;
  // Local sockets go too, or a name lookup could leave through the system's resolver.
  bool loaded = seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENETDOWN), SCMP_SYS(socket), 0) == 0 &&
                seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(io_uring_setup), 0) == 0 &&
                seccomp_load(filter) == 0;
  seccomp_release(filter);
  return loaded;
}

void vitrine_limit_process(uint64_t memory_bytes) {
  setrlimit(RLIMIT_DATA, &(struct rlimit){memory_bytes, memory_bytes});
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  // Keep freed pictures' memory, since fresh pages for each cost more than drawing it.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
}
