# Changing the music.

phrases:
  music louder: [music louder, louder music, turn the music up]
  music quieter: [music quieter, quieter music, turn the music down]
  music.off: [music off, no music, turn the music off, turn off the music, stop the music]
  music.on: [music on, turn the music on, turn on the music, play the music]

meanings:
  music louder: [I can't hear the music, make the music louder, turn up the music, the music is too quiet]
  music quieter: [the music is too loud, make the music softer, turn down the music, less music]
  music.off: [I don't like the music, I don't want music, no more music, make the music go away, switch the song off]
  music.on: [I want the music back, can we have music, put the music on again, where did the music go]

lines:
  set.music louder (control): ["The music is louder now.", "Louder music, like this."]
  set.music quieter (control): ["The music is quieter now.", "Quieter music, like this."]
  set.music.off (control): "No more music. To get it back, say: music on."
  set.music.on (control): ["Here comes the music!", "The music is back!"]
  setting.music: Music and background sounds
  setting.music_volume: Music volume
