# As wobble.yaml, for a child with steadier aim.
target: 90
before: 4
after: 4
target and before: 0
target and after: 0
nothing: 2
