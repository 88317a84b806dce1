from wordhive.cli import main

raise SystemExit(main())
