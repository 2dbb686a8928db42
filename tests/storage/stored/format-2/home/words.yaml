names:
  Bubbles: Pearl
words:
  two: [doo]
