/* Linked into a program that is built with the sanitizers, as C or as C++. It sets them up for the sandbox. */
#include <sys/resource.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Looking for leaks needs ptrace. Each crash gets a stack trace, whatever handlers the program sets. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=2:handle_segv=2:handle_sigfpe=2:handle_sigill=2:alloc_dealloc_mismatch=0:new_"
           "delete_type_mismatch=0:"
           "allocator_may_return_null=1:quarantine_size_mb=32:verify_asan_link_order=0";
}

const char *__ubsan_default_options(void) {
    return "print_stacktrace=1";
}

/* The sandbox bounds a stack only by the memory limit, and that would end an endless recursion with no report. */
__attribute__((constructor)) static void bound_stack(void) {
    const rlim_t size = 256 << 20;
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur > size) {
        stack.rlim_cur = size;
        setrlimit(RLIMIT_STACK, &stack);
    }
}

#ifdef __cplusplus
}
#endif
