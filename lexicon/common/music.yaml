# Changing the music.

phrases:
  music louder: [music louder, louder music, turn the music up]
  music quieter: [music quieter, quieter music, turn the music down]
  music.off: [music off, no music, turn the music off, turn off the music, stop the music]
  music.on: [music on, turn the music on, turn on the music, play the music]

lines:
  set.music louder (control): ["The music is louder now.", "Louder music, like this."]
  set.music quieter (control): ["The music is quieter now.", "Quieter music, like this."]
  set.music.off (control): "No more music. To get it back, say: music on."
  set.music.on (control): ["Here comes the music!", "The music is back!"]
