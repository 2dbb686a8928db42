"""`./run test-systems`: the game on other systems, through emulators. `./run test` leaves these out."""
