# What Kokoro and Piper would say wrongly, and how it should sound, in the International Phonetic Alphabet.
# Case does not matter, and a longer entry wins over a word in it. A family's own go in its words.yaml.

# Sounds, which would be spelled out. Each needs a vowel, or a voice makes another word of it.
mm: ˈʌmm
hmm: hˈʌmm
shh: ʃˈʊʃ

# Words with two readings.
use: jˈuːz
uses: jˈuːzᵻz
no use: nˈoʊ jˈuːs
excuse me: ɪkskjˈuːz mˌiː
live: lˈɪv
lives: lˈɪvz
take a bow: tˈeɪk ə bˈaʊ
bow to: bˈaʊ tə

# A wrong vowel or stress.
cuckoo: kˈʊkuː
halfway: hˌæfwˈeɪ
hooray: həɹˈeɪ
kangaroo: kˌæŋɡəɹˈuː
la: lˈɑː
mon key: mˈʌn kˈiː
stingray: stˈɪŋɹˌeɪ
toucan: tˈuːkˌæn
wand: wˈɑːnd
wands: wˈɑːndz
woof: wˈʊf
