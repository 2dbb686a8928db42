# Short answers and near misses that the longer examples leave open.
any:
  distress: [no it hurts, yes it hurts, it hurts a lot, it really hurts, my knee hurts, my arm hurts, my head hurts]
  help: [help, help me, help please, help us, I need some help, I need a bit of help]
  remark: [I can hear you, I can hear you fine, I can roll over, I can spin on one leg]
  other: [go go like that, go like this, I wanna do it like that]
  mermaid.daisy: [I'm Daisy]
stop:
  lets play: [more, more more, more please, let's not stop, not stop, no stop playing no, don't stop, keep playing]
sequel:
  play again: [more, more more, more please, more game, nother one]
spin:
  spin: [you spin it, spin it for me this time, roll, roll it, roll the dice]
swim:
  bubbles: [help Bubbles, save Bubbles, Bubbles's turn, Bubbles can go]
  daisy: [help Daisy, save Daisy, Daisy's turn, Daisy can go]
  coco: [help Coco, save Coco, Coco's turn, Coco can go]
  that: [her, that one, that mermaid, yeah her]
  not that: [not her, no not her, not that one]
wand:
  use a wand: [help Bubbles, help Daisy, help Coco, save her, save them, get her]
split:
  plan.leapfrog: [the quick one, quick but risky, the fast one]
  split.least: [the safest, safest]
care:
  yes: [no I'm fine, no I'm okay, nothing's wrong, I was joking, it's all better, I am]
  no: [not really, I'm not, no it's sore, not good]
