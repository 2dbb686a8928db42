"""The game's side of the page's screens beside play: home, the children, the boards and the sound check."""
