# What each answer will do, under its label on the page. These are never spoken.
# `caption.button.QUESTION.OPTION` is for one option, and `caption.button.QUESTION` for all the others.

lines:
  # Checks
  caption.button.checked.yes: "pick “{label}”"
  caption.button.you choose: "the game picks “{label}”"
  caption.button.checked.no: ask again
  caption.button.name.check.yes: "use the name {player}"
  caption.button.name.check.no: say it again
  caption.button.name.known.yes: "play as {player}"
  caption.button.name.known.no: it is another child

  # Before a game
  caption.button.resume.yes: go on with the saved game
  caption.button.resume.no: start a new game
  caption.button.resume.whose.no: keep it, and ask who plays
  caption.button.practice: end the practice
  caption.button.game: play this game
  caption.button.who: plays in this game
  caption.button.who.someone new: ask for the name
  caption.button.who.animal name: pick one of three
  caption.button.name: plays in this game
  caption.button.name.animal name: pick one of three
  caption.button.name.nobody: no more players
  caption.button.animal: play under this name
  caption.button.anyone else.yes: add a player
  caption.button.anyone else.no: that is everybody
  caption.button.birthday: goes first

  # Who plays
  caption.button.join: joins this game
  caption.button.join.animal name: pick one of three
  caption.button.join.nobody: play on as we are
  caption.button.joining.yes: "{player} joins this game"
  caption.button.joining.no: play on as we are
  caption.button.leaver: leaves this game
  caption.button.leaver.nobody: everybody stays
  caption.button.leaving.yes: "play on without {player}"
  caption.button.leaving.no: everybody stays
  caption.button.other players.yes: save, and ask who plays
  caption.button.other players.no: play on

  # In a game
  caption.button.rest: go on playing
  caption.button.timed: tap at the bell
  caption.button.chat: answer the character
  caption.button.ballot: "vote: {note}"
  caption.button.magic word: count it as said
  caption.button.undo.yours.yes: "take back {player}'s move"
  caption.button.undo.yours.no: the move stays
  caption.button.care.yes: all is well, so play on
  caption.button.care.no: stop, and call a grown-up
  caption.button.take a rest.yes: pause the game
  caption.button.take a rest.no: play on
  caption.button.go calm.yes: turn calm mode on
  caption.button.go calm.no: keep the sounds as they are
  caption.button.change.yes: change this setting
  caption.button.change.no: keep it as it is
  caption.button.step.yes: make this change
  caption.button.step.no: keep it as it is
  caption.button.step.anew.yes: leave this game for that one
  caption.button.step.anew.no: play on
  caption.button.rename: gets a new name
  caption.button.new name: "call {who} this"
  caption.button.which character: talk to this one
  caption.button.chest.more.yes: play more treasures
  caption.button.chest.more.no: close the chest
  caption.button.sounds.more.yes: play more sounds
  caption.button.sounds.more.no: back to the game

  # Leaving a game
  caption.button.stop.yes: stop playing for now
  caption.button.stop.no: play on
  caption.button.new.yes: leave this game for a new one
  caption.button.new.no: play on
  caption.button.switch.yes: "save, and play {game}"
  caption.button.switch.no: play on
  caption.button.sequel: play this next
  caption.button.sequel.yes: play again
  caption.button.sequel.no: say goodbye
  caption.button.sequel.harder: offer a harder game
  caption.button.sequel.easier: offer an easier game

  # The real board
  caption.button.table.find.table.done: the piece is in hand
  caption.button.table.find.table.cannot: help to look for it
  caption.button.table.find.table.skip: go to the next piece
  caption.button.table.find.stop: stop laying out
  caption.button.table.search.table.done: it is found
  caption.button.table.search.table.cannot: offer to go on without it
  caption.button.table.search.table.skip: go to the next piece
  caption.button.table.search.stop: stop looking
  caption.button.table.put.table.done: it is in its place
  caption.button.table.put.table.cannot: offer to leave the board
  caption.button.table.put.table.skip: go to the next one
  caption.button.table.put.stop: stop laying out
  caption.button.table.who.yes: ask which piece
  caption.button.table.who.no: ask if all is well
  caption.button.table.which: help to find it
  caption.button.table.leave.yes: the game moves the pieces
  caption.button.table.leave.no: keep the real board
  caption.button.table.use.yes: lay out the real board
  caption.button.table.use.no: play on without it
  caption.button.table.have.yes: go on with the real board
  caption.button.table.have.no: the game moves the pieces
