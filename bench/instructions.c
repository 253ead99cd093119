/* A qemu-arm plug-in. Each getppid() of the guest appends the instructions run so far to $INSTRUCTIONS_FILE.
 * Debian ships no header for plug-ins, so the calls are declared here, as QEMU 7.2 has them. One thread only. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef uint64_t plugin_id;
typedef void translated(plugin_id, void *block);
typedef void syscall_returned(plugin_id, unsigned cpu, int64_t number, int64_t result);

extern size_t qemu_plugin_tb_n_insns(const void *block);
extern void qemu_plugin_register_vcpu_tb_trans_cb(plugin_id, translated *);
extern void qemu_plugin_register_vcpu_syscall_ret_cb(plugin_id, syscall_returned *);
extern void qemu_plugin_register_vcpu_tb_exec_cb(void *block, void (*)(unsigned, void *), int flags, void *data);

constexpr int64_t GETPPID = 64;
int qemu_plugin_version = 1;
static uint64_t total;
static FILE *marks;

static void add(unsigned, void *length) { total += (uintptr_t)length; }

static void instrument(plugin_id, void *block) {
    qemu_plugin_register_vcpu_tb_exec_cb(block, add, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static void mark(plugin_id, unsigned, int64_t number, int64_t) {
    if (number == GETPPID) {
        fprintf(marks, "%" PRIu64 "\n", total);
        fflush(marks);
    }
}

int qemu_plugin_install(plugin_id id, const void *, int, char **) {
    const char *path = getenv("INSTRUCTIONS_FILE");
    if (!path || !(marks = fopen(path, "w"))) return 1;
    qemu_plugin_register_vcpu_tb_trans_cb(id, instrument);
    qemu_plugin_register_vcpu_syscall_ret_cb(id, mark);
    return 0;
}
