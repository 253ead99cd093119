import sys

from notesight.cli import main

sys.exit(main())
