// A plugin for QEMU 7 that counts a PowerPC program's cycles as Dolphin does, and prints them when it ends.
#include <inttypes.h>
#include <stdio.h>

/* Debian has no header for these. */
typedef uint64_t Plugin;
void qemu_plugin_register_vcpu_tb_trans_cb(Plugin, void (*)(Plugin, void *block));
void qemu_plugin_register_vcpu_tb_exec_inline(void *block, int operation, void *counter, uint64_t amount);
void qemu_plugin_register_atexit_cb(Plugin, void (*)(Plugin, void *), void *);
size_t qemu_plugin_tb_n_insns(const void *block);
void *qemu_plugin_tb_get_insn(const void *block, size_t index);
const uint8_t *qemu_plugin_insn_data(const void *instruction);

enum { ADD = 0 };
int qemu_plugin_version = 1;
static uint64_t cycles;

static int cycles_of(const uint8_t *bytes) {
  const int opcode = bytes[0] >> 2, extended = (bytes[2] << 7 | bytes[3] >> 1) & 1023;
  if (opcode == 7) return 3;                   /* mulli */
  if (opcode == 46 || opcode == 47) return 11; /* lmw, stmw */
  if (opcode != 31) return 1;
  if ((extended & 511) == 235 || extended == 75 || extended == 11) return 5; /* mullw, mulhw, mulhwu */
  if ((extended & 511) == 491 || (extended & 511) == 459) return 40;         /* divw, divwu */
  return extended == 467 ? 2 : 1;                                            /* mtspr */
}

static void translated(Plugin plugin, void *block) {
  int sum = 0;
  for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) sum += cycles_of(qemu_plugin_insn_data(qemu_plugin_tb_get_insn(block, i)));
  qemu_plugin_register_vcpu_tb_exec_inline(block, ADD, &cycles, sum);
}

static void ended(Plugin plugin, void *nothing) {
  printf("%" PRIu64 "\n", cycles);
  fflush(stdout);
}

int qemu_plugin_install(Plugin plugin, const void *about, int count, char **words) {
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, translated);
  qemu_plugin_register_atexit_cb(plugin, ended, NULL);
  return 0;
}
