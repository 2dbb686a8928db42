from voicegame.cli.main import main

raise SystemExit(main())
