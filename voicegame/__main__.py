from voicegame.cli import main

raise SystemExit(main())
