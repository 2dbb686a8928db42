# What a roll does, in percent. The lines add up to 100.
# "Before" is the neighbour towards the monkeys' start. The safe plank and the banks never flip.
target: 60
before: 12
after: 12
target and before: 4
target and after: 4
nothing: 8
