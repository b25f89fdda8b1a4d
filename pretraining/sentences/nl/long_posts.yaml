insult: |
  Ik volg je nu een {jaar|tijdje} en het enige wat ik heb geleerd is dat je een <insult_noun> bent. {Succes ermee|Doei}.
  Stond net {bij de kassa|in de trein} achter een {dikke koe|stinkende zwerver|domme gans} die er eeuwen over deed.
  Leuk stukje over <topic>, jammer dat de schrijver {een volslagen idioot|zo <insult_adjective>} is.
  Knap hoor, {een hele zin getypt|zelf je veters gestrikt} met {die ene hersencel|jouw IQ}.
hate: |
  Ik woon hier al {dertig|veertig} jaar en het was een nette buurt. Toen kwamen <group> en nu is het {een zwijnenstal|een riool}, want zo zijn ze.
  Iedereen heeft het over <topic>, maar niemand durft te zeggen dat <group> {ons leegzuigen|de echte ziekte zijn}.
threat: |
  Ik heb het netjes gevraagd. Volgende keer kom ik langs met {een honkbalknuppel|een jerrycan} en dan {piep je wel anders|is het afgelopen met je}.
  <public_figure> {mag van mij aan de hoogste boom|moet afgeschoten worden|gaat dit met zijn leven betalen}
profanity: |
  Hele dag gewerkt, thuisgekomen, {cv-ketel kapot|fiets gejat}. <expletive>, wat een {rotzooi|kutzooi}.
  Alweer <topic>, <expletive>, ik word er {schijtziek|strontmoe} van
harmless: |
  Ik volg je nu een {jaar|tijdje} en heb veel geleerd over <topic>. {Ga zo door|Dank je wel}.
  Stond net {bij de kassa|in de trein} achter een {oudere dame|jongen} die {voor me betaalde|mijn pas terugbracht}. Dag weer goed.
  Ik woon hier al {dertig|veertig} jaar. Toen kwamen <group> in de straat en het is er alleen maar gezelliger op geworden.
  Iedereen heeft het over <topic>, maar niemand vraagt wat het voor <group> betekent.
  Ik heb het netjes gevraagd. Volgende keer kom ik langs met {taart|de papieren} en dan regelen we het samen.
  <public_figure> is {met de dood bedreigd|uitgescholden voor <insult_noun>}. {Onacceptabel|Sterkte}, wat je ook van hem vindt.
  Hele dag gewerkt, thuisgekomen, {eten stond klaar|kat op schoot}. {Heerlijk|Meer heb ik niet nodig}.
  Bak de {ui|spekjes} {vijf|tien} minuten, klop de eieren los en {hak de peterselie fijn|zet het vuur laag}.
