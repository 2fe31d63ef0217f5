import sys

from corta_el_plano.cli import main

sys.exit(main())
