names:
  Coco: Pearl
words:
  spin: [whizz]
pronounce:
  Zoë: zo ee
