"""Clear the executable-stack flag of a shared library. Vosk's 32-bit ARM build has it, and glibc 2.41 refuses that."""

import struct
import sys
from pathlib import Path

PT_GNU_STACK, EXECUTABLE = 0x6474E551, 1

for name in sys.argv[1:]:
    elf = bytearray(Path(name).read_bytes())
    layout, flags_at = ("<28xI10xHH", 24) if elf[4] == 1 else ("<32xQ14xHH", 4)  # 32 or 64 bits
    first, size, count = struct.unpack_from(layout, elf)
    for header in range(first, first + size * count, size):
        if struct.unpack_from("<I", elf, header)[0] == PT_GNU_STACK:
            elf[header + flags_at] &= ~EXECUTABLE
    Path(name).write_bytes(elf)
