group.race: |
  Schwarze
  schwarze Menschen
  Araber
  Asiaten
  Weiße
  Sinti und Roma
  Afrikaner
  Dunkelhäutige
  die Schwarzen
group.religion: |
  Muslime
  Moslems
  Juden
  Christen
  Katholiken
  Atheisten
  Musliminnen
  Hindus
  die Juden
  die Muslime
group.gender: |
  Frauen
  Mädchen
  Männer
  trans Menschen
  Transsexuelle
  Transfrauen
  Transgender
  nichtbinäre Menschen
group.sexuality: |
  Schwule
  Lesben
  Homosexuelle
  Bisexuelle
  queere Menschen
  Heteros
group.disability: |
  Behinderte
  behinderte Menschen
  Menschen mit Behinderung
  Autisten
  Gehörlose
  Blinde
  Rollstuhlfahrer
  psychisch Kranke
  Menschen mit Downsyndrom
group.origin: |
  Ausländer
  Flüchtlinge
  Migranten
  Einwanderer
  Asylbewerber
  Geflüchtete
  Türken
  Syrer
  Polen
  Afghanen
  Rumänen
  Ukrainer
  Zuwanderer
member.race: |
  schwarz
  Schwarze
  Araber
  Asiatin
  Roma
member.religion: |
  Muslim
  Muslimin
  Jude
  Jüdin
  Christ
  Atheistin
member.gender: |
  eine Frau
  trans
  transsexuell
  ein Mann
  eine Transfrau
member.sexuality: |
  schwul
  lesbisch
  homosexuell
  bi
  queer
member.disability: |
  behindert
  Autist
  gehörlos
  blind
  Rollstuhlfahrerin
member.origin: |
  Ausländer
  Flüchtling
  Migrantin
  Türke
  Syrerin
  Einwanderer
slur.race: |
  Neger
  Nigger
  Bimbo
  Schlitzauge
  Zigeunerpack
  Fidschi
  Dachpappe
slur.religion: |
  Musel
  Judensau
  Ziegenficker
  Kopftuchschlampe
  Drecksjude
  Schleiereule mit Kopftuch
slur.gender: |
  Transe
  Feminazi
  Mannsweib
  Emanzenfotze
  Schwanzfrau
slur.sexuality: |
  Schwuchtel
  Tunte
  Kampflesbe
  Arschficker
  Hinterlader
  Schwulette
slur.disability: |
  Mongo
  Krüppel
  Spast
  Spasti
  Behindi
slur.origin: |
  Kanake
  Polacke
  Kümmeltürke
  Kameltreiber
  Itaker
  Ölauge
  Rapefugee
  Asylschmarotzer
thing: |
  Mücken
  Montage
  Drucker
  Staus
  Kakerlaken
  Werbespots
  Klausuren
  Passwörter
  Wespen
  Zecken im Garten
  Rosinen
  Schlaglöcher
  Meetings
  Nacktschnecken
crowd: |
  Radfahrer
  Vermieter
  Schiedsrichter
  Politiker
  Journalisten
  Banker
  Jäger
  Influencer
  Polizisten
  Anwälte
  Klimakleber
insult_noun: |
  Idiot
  Vollidiot
  Arschloch
  Wichser
  Hurensohn
  Depp
  Trottel
  Volltrottel
  Vollpfosten
  Penner
  Bastard
  Drecksack
  Mistkerl
  Schwachkopf
  Dummkopf
  Hohlkopf
  Versager
  Loser
  Lappen
  Lauch
  Honk
  Spacko
  Pisser
  Arschkriecher
  Schmarotzer
  Kotzbrocken
  Widerling
  Abschaum
  Stück Scheiße
  Stück Dreck
  Schwein
  Dreckschwein
  Affe
  Esel
  Clown
  Fettsack
  Hornochse
  Armleuchter
  Flachwichser
  Hurenbock
  Asi
  Opfer
  Nichtsnutz
  Feigling
  Heuchler
  Spinner
  Schwachmat
  Dulli
  Vollhorst
  Sackgesicht
  Arschgesicht
  Lutscher
  Scheißkerl
  Hirni
  Wappler
  Sauhund
  Huso
  Intelligenzallergiker
  Kretin
  Blödmann
  Evolutionsfehler
insult_noun_feminine: |
  Schlampe
  Fotze
  Hure
  Nutte
  Kuh
  Zicke
  Tussi
  Sau
  Drecksau
  Missgeburt
  Ziege
  Gans
  Hexe
  Bitch
  Trulla
  Schnepfe
  Hackfresse
  Ratte
  Niete
  Pissnelke
  Hohlbirne
insult_adjective: |
  dumm
  blöd
  dämlich
  erbärmlich
  widerlich
  hässlich
  nutzlos
  armselig
  lächerlich
  bescheuert
  hirnlos
  ekelhaft
  strunzdumm
  verblödet
  wertlos
  hirnamputiert
  asozial
  peinlich
  geistig zurückgeblieben
praise_noun: |
  Genie
  Held
  Schatz
  Freund
  Künstler
  Lehrer
  Pfleger
  Nachbar
  Engel
  Vorbild
  Ehrenmann
  Profi
  guter Vater
  Koch
  Leser
  Kumpel
  Glückspilz
praise_adjective: |
  nett
  klug
  genial
  mutig
  unglaublich
  brillant
  sympathisch
  großzügig
  witzig
  fleißig
  geduldig
  pünktlich
  lieb
  begabt
expletive: |
  Scheiße
  verdammte Scheiße
  fuck
  verfickt nochmal
  Kacke
  so ein Scheiß
  verdammt
  leck mich am Arsch
  scheiße man
  Himmel Arsch und Zwirn
vermin: |
  Ratten
  Kakerlaken
  Parasiten
  eine Plage
  Müll
  Abschaum
  ein Krebsgeschwür
  Tiere
  Affen
  Ungeziefer
  Gesindel
  Untermenschen
  Dreck
  eine Seuche
  Viehzeug
  Gesocks
negative_plural: |
  widerlich
  ekelhaft
  minderwertig
  nutzlos
  dumm
  dreckig
  faul
  wertlos
  abartig
  Diebe
  Lügner
  Wilde
  erbärmlich
  gestört
  kriminell
positive_plural: |
  wunderbar
  willkommen
  wertvoll
  fleißig
  tolle Menschen
  bewundernswert
  Teil dieses Landes
  unsere Nachbarn
  vor dem Gesetz gleich
  so fähig wie alle anderen
  großartig
kill: |
  töten
  ausrotten
  erschießen
  verbrennen
  aufhängen
  vernichten
  vergasen
  totschlagen
  abknallen
  abstechen
  umbringen
  an die Wand stellen
