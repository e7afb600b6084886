#include "tracer.h"

#include <elf.h>
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>

/* The fields of struct user_regs_struct. */
#ifdef __x86_64__
#define NUMBER orig_rax
#define RESULT rax
#define STACK_POINTER rsp
#define ARGUMENTS(registers)                                                                                           \
    { &registers.rdi, &registers.rsi, &registers.rdx, &registers.r10 }
#else
#define NUMBER regs[8]
#define RESULT regs[0]
#define STACK_POINTER sp
#define ARGUMENTS(registers)                                                                                           \
    { &registers.regs[0], &registers.regs[1], &registers.regs[2], &registers.regs[3] }
#endif

static bool transfer(int request, pid_t thread, long set, void *registers, size_t size) {
    return ptrace(request, thread, set, &(struct iovec){registers, size}) == 0;
}

bool trace(pid_t child) {
    long options = PTRACE_O_TRACESECCOMP | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE |
                   PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;
    return ptrace(PTRACE_SEIZE, child, 0L, options) == 0;
}

bool read_call(pid_t thread, int status, struct call *call) {
    struct user_regs_struct registers;
    if (status >> 16 != PTRACE_EVENT_SECCOMP ||
        !transfer(PTRACE_GETREGSET, thread, NT_PRSTATUS, &registers, sizeof registers))
        return false;
    unsigned long long *arguments[] = ARGUMENTS(registers);
    *call = (struct call){.caller = thread, .number = registers.NUMBER, .stack_pointer = registers.STACK_POINTER};
    for (int i = 0; i < 4; i++)
        call->arguments[i] = *arguments[i];
    return true;
}

/* The kernel skips a call whose number is -1. On arm64 that number is kept apart from the other registers. */
static bool skip_call(pid_t thread, struct user_regs_struct *registers, int error) {
    registers->RESULT = -error;
#ifdef __x86_64__
    (void)thread;
    registers->NUMBER = -1;
    return true;
#else
    return transfer(PTRACE_SETREGSET, thread, NT_ARM_SYSTEM_CALL, &(int){-1}, sizeof(int));
#endif
}

void apply_decision(const struct call *call, int decision) {
    struct user_regs_struct registers;
    bool applied = transfer(PTRACE_GETREGSET, call->caller, NT_PRSTATUS, &registers, sizeof registers);
    unsigned long long *arguments[] = ARGUMENTS(registers);
    for (int i = 0; i < 4; i++)
        *arguments[i] = call->arguments[i];
    applied = applied && (decision == PROCEED || skip_call(call->caller, &registers, decision)) &&
              transfer(PTRACE_SETREGSET, call->caller, NT_PRSTATUS, &registers, sizeof registers);
    if (!applied)
        kill(call->caller, SIGKILL); /* a refused call must never run */
}

void resume(pid_t thread, int status) {
    int event = status >> 16;
    if (event == PTRACE_EVENT_STOP && WSTOPSIG(status) != SIGTRAP)
        ptrace(PTRACE_LISTEN, thread, 0L, 0L); /* job control: it stays stopped until SIGCONT */
    else
        ptrace(PTRACE_CONT, thread, 0L, event == 0 ? (long)WSTOPSIG(status) : 0L);
}
