# The corpora of the bundled models. An entry without `credit` is read by its builder, which also supplies its credit
# and its labels. Any other is `converted/NAME.jsonl.gz`, with `text`, `labels`, and optionally `lang`, `split`, `target`.
#
# labels: our label -> a column, a list of columns (their maximum), or a column with the `range` that maps to 0 and 1.
#   A corpus without labels is text for the teacher to label.
# use: `evaluation` is split into validation and test rows, and `test` is test rows only. Neither is trained on.
# unlabelled_targets: rows that mention these groups lose their labels, since the copy lacks their harmless rows.

cad: {}
davidson: {labels: {offensive: [hate, offensive]}}
dynahate: {}
edos: {labels: {target_gender: sexist}}
goemotions: {labels: {hostile: hostile}}
hatemoji_build: {}
hatexplain: {}
jigsaw_sample: {labels: {offensive: toxic}}
measuring_hate_speech: {}
toxic_spans: {}
wiki_context_toxicity: {}

apeach:
  credit: Yang, Jang and Cho, 2022
  terms: CC BY-SA 4.0, seen at jason9693/APEACH/README.md
  homepage: https://github.com/jason9693/APEACH/tree/a904c0826f53b90b92ef388562dbb02b03bc9e8e
  labels: {offensive: abusive}
  use: evaluation

beep_ko:
  credit: Moon, Cho and Lee, 2020
  terms: CC BY-SA 4.0, seen at kocohub/korean-hate-speech/LICENSE.md
  homepage: https://github.com/kocohub/korean-hate-speech/tree/f8d05dce2b22007bb149e5139c0060c68ad8f94b
  labels: {offensive: abusive}

civil_comments_binary:
  credit: Borkan, Dixon, Sorensen, Thain, Vasserman, 2019 (Civil Comments); Wang et al., 2022 (Super-NaturalInstructions);
    Hallinan et al., 2023 (MaRCo)
  terms: CC0-1.0 (unconfirmed) for Civil Comments; Apache-2.0 seen at code-krishna/natural-instructions LICENSE; MIT
    seen at shallinan1/MarcoDetoxification LICENSE
  homepage: https://github.com/code-krishna/natural-instructions/tree/e0fd31052b21acea5bd95fb00253e1ee1f5d8259
  labels: {offensive: toxicity, hate: identity_attack, insult: insult, threat: threat, profanity: obscene, sexual: sexual_explicit}

civil_comments_identity:
  credit: Borkan, Dixon, Sorensen, Thain, Vasserman, 2019 (Civil Comments); Koh, Sagawa et al., 2021 (WILDS)
  terms: CC0-1.0 (unconfirmed); none stated in the copy
  homepage: https://github.com/justusmattern/synthtext/tree/64be9a0e640858154c3bad116fea2cae47e02787
  labels: {offensive: toxicity}
  unlabelled_targets: [christian, female, male]

clandestino_es:
  credit: de Wynter et al. (Microsoft), 2023
  terms: 'MIT, seen at microsoft/Clandestino/LICENSE; clandestino_metadata.json adds: only intended for toxic-language
    detection, not for harmful systems or surveillance'
  homepage: https://github.com/microsoft/Clandestino/tree/7f29d6110cc0f84ebc14fc5df24432fe6c28c9f4

cold:
  credit: Deng, Zhou, Sun, Zheng, Mi, Meng and Huang, 2022
  terms: Apache-2.0, seen at thu-coai/COLDataset/LICENSE
  homepage: https://github.com/thu-coai/COLDataset/tree/a0c55a945497ab58e94aef491180e1cf88ffb864
  labels: {abusive: abusive}

curse_ko:
  credit: 2runo, 2020
  terms: MIT, seen at 2runo/Curse-detection-data/LICENSE
  homepage: https://github.com/2runo/Curse-detection-data/tree/ff241621e103b6f220d30de324d0d07987887308
  labels: {offensive: abusive}

diasafety:
  credit: Sun et al., 2022 (DiaSafety)
  terms: Apache-2.0, seen at thu-coai/DiaSafety LICENSE
  homepage: https://github.com/thu-coai/DiaSafety/tree/5106a041b1c7e36f30e02a97c44897a7f2057278

ftr_fr:
  credit: Vanetik and Mimoun, 2022
  terms: MIT, seen at NataliaVanetik/FTR-dataset/LICENSE
  homepage: https://github.com/NataliaVanetik/FTR-dataset/tree/324f4e877f9df3a24c7eb3d1e0577544020ddeb6
  labels: {hate: hate}

gab_hate_corpus:
  credit: Kennedy et al., 2022 (Gab Hate Corpus)
  terms: CC BY 4.0 (unconfirmed)
  homepage: https://github.com/liuchaoqun/hate-speech-datasets/tree/98f3ee8104cf87bb91ed3e64c31a3097b9f8de84
  labels:
    hate: [hd, cv]

gahd:
  credit: Goldzycher, Röttger and Schneider, 2024
  terms: CC BY 4.0, seen at jagol/gahd/LICENSE
  homepage: https://github.com/jagol/gahd/tree/e1b589e351953c5817096f1988cc675b9e8d176a
  labels: {hate: hate}

germeval2018:
  credit: Wiegand, Siegel and Ruppenhofer, 2018
  terms: CC BY 4.0, seen at uds-lsv/GermEval-2018-Data/LICENSE.md
  homepage: https://github.com/uds-lsv/GermEval-2018-Data/tree/9877472d39523effd54cd079b4c61157ed141508
  labels: {abusive: abusive}

github_incivility:
  credit: Ehsani, Imran, Zita, Damevski, Chatterjee, 2024
  terms: MIT, seen at vcu-swim-lab/incivility-dataset LICENSE
  homepage: https://github.com/vcu-swim-lab/incivility-dataset/tree/5e76aa97b0f57a4cf58c021469c79d4d1e805885

identity_remarks:
  credit: Wiegand, Eder, Ruppenhofer, 2022
  terms: CC BY 4.0, seen at miwieg/naacl2022_identity_groups LICENSE
  homepage: https://github.com/miwieg/naacl2022_identity_groups/tree/d0e7ee015343f84b6c8390b659b976dcbe4bc68e
  labels: {hate: ABUSE}

implicit_hate:
  credit: ElSherief, Ziems, Muchlinski, Anupindi, Seybolt, De Choudhury, Yang, 2021 (Latent Hatred)
  terms: CC BY 4.0, seen at liuchaoqun/hate-speech-datasets implicit-hate-corpus/LICENSE
  homepage: https://github.com/liuchaoqun/hate-speech-datasets/tree/98f3ee8104cf87bb91ed3e64c31a3097b9f8de84
  labels:
    hate: [implicit_hate, explicit_hate]

inspection_ja:
  credit: Inspection AI, 2022
  terms: Apache-2.0, seen at inspection-ai/japanese-toxic-dataset/LICENSE
  homepage: https://github.com/inspection-ai/japanese-toxic-dataset/tree/e26fbd26b26e831f56e529c05a3f4f6cc5b697b0
  labels: {offensive: abusive}
  use: evaluation

jigsaw2018_extra:
  credit: Jigsaw / Conversation AI, 2018 (Toxic Comment Classification Challenge); Wulczyn, Thain, Dixon, 2017
  terms: CC0 labels, CC BY-SA 3.0 Wikipedia text (unconfirmed; CC0 seen at IBM/MAX-Toxic-Comment-Classifier samples/README.md)
  homepage: https://github.com/freesoft/detox_bot2/tree/b0f689ea3f403ca3daae61b3b23d14db41bb63e5
  labels: {offensive: toxic, hate: identity_hate, insult: insult, threat: threat, profanity: obscene}

jigsaw_multi_val:
  credit: Jigsaw / Conversation AI (Kivlichan, Sorensen, Elliott, Vasserman, Görner and Culliton), 2020
  terms: CC0 labels with CC BY-SA 3.0 Wikipedia text, unconfirmed
  homepage: https://github.com/SiddeshSambasivam/Mulitilingual-Toxic-Comment-Classification/tree/8b422043166456f5568729f3a97bdd06bb5fb826
  labels: {offensive: abusive}

jigsaw_sentences:
  credit: Dale, Voronov, Dementieva, Logacheva, Kozlova, Semenov, Panchenko, 2021; text from Jigsaw
  terms: none stated in s-nlp/detox; Jigsaw data CC0, Wikipedia text CC BY-SA 3.0 (unconfirmed)
  homepage: https://github.com/s-nlp/detox/tree/0ebaeab817957bb5463819bec7fa4ed3de9a26ee

kmhas:
  credit: Lee, Lim, Lee, Jo, Kim, Yoon and Han, 2022
  terms: CC BY-SA 4.0, unconfirmed (dataset card); none stated in the repository
  homepage: https://github.com/adlnlp/K-MHaS/tree/ec7a7e775d650b825872f6f538fc717822cdfc1a
  labels: {offensive: abusive, profanity: profanity}

mhc:
  credit: Röttger, Seelawi, Nozza, Talat and Vidgen, 2022
  terms: CC BY 4.0, seen at rewire-online/multilingual-hatecheck/LICENSE
  homepage: https://github.com/rewire-online/multilingual-hatecheck/tree/a03f2caf2023a402d85064bda243e46d280408f0
  labels: {hate: hate}
  use: test

mlma:
  credit: Ousidhoum, Lin, Zhang, Song and Yeung, 2019
  terms: MIT, seen at HKUST-KnowComp/MLMA_hate_speech/LICENSE
  homepage: https://github.com/HKUST-KnowComp/MLMA_hate_speech/tree/479836984aebfbd8a0270ca92018980f745e4c44

mlma_en:
  credit: Ousidhoum, Lin, Zhang, Song, Yeung, 2019
  terms: MIT, seen at HKUST-KnowComp/MLMA_hate_speech LICENSE
  homepage: https://github.com/HKUST-KnowComp/MLMA_hate_speech/tree/479836984aebfbd8a0270ca92018980f745e4c44

mpold_ar:
  credit: Chowdhury, Mubarak, Abdelali, Jung, Jansen and Salminen, 2020
  terms: Apache-2.0, seen at shammur/Arabic-Offensive-Multi-Platform-SocialMedia-Comment-Dataset/LICENSE
  homepage: https://github.com/shammur/Arabic-Offensive-Multi-Platform-SocialMedia-Comment-Dataset/tree/7c5a7d23ac03adffedc907ea4a3aef5f01375c5c
  labels: {offensive: abusive, hate: hate}

offenseval_tr:
  credit: Çöltekin, 2020
  terms: CC BY, unconfirmed
  homepage: https://github.com/Nickisdope/11785_Baseline_Implementation/tree/284e7696fa58705f3dce6020049b731d2ac8d04e
  labels: {offensive: abusive}

paradetox:
  credit: Logacheva, Dementieva, et al., 2022 (ParaDetox)
  terms: CC0-1.0, seen at s-nlp/paradetox LICENSE
  homepage: https://github.com/s-nlp/paradetox/tree/d97b17d0813539cf05c74f9cdb5e66372704ca57
  labels: {offensive: toxic}

reddit_misogyny:
  credit: Guest, Vidgen, Mittos, Sastry, Tyson, Margetts, 2021
  terms: MIT, seen at ellamguest/online-misogyny-eacl2021 LICENSE.md
  homepage: https://github.com/ellamguest/online-misogyny-eacl2021/tree/b3c04567452ed92b160c3692343a0f2d74a027b2
  labels: {target_gender: Misogynistic}

ruddit:
  credit: Hada, Sudhir, Mishra, Yannakoudakis, Mohammad, Shutova, 2021 (Ruddit)
  terms: MIT, seen at hadarishav/Ruddit LICENSE (scores); Apache-2.0, seen at RajkumarGalaxy/ruddit-comments LICENSE
    (copy)
  homepage: https://github.com/RajkumarGalaxy/ruddit-comments/tree/a71b03a85b142ad56bdca91b116a5c87f9250d6b
  labels:
    offensive:
      column: offensiveness_score
      range: [0.1, 0.7]
    hostile:
      column: offensiveness_score
      range: [-0.3, 0.5]

russe_detox:
  credit: Dementieva, Logacheva, Nikishina, Fenogenova, Dale, Krotova, Semenov, Shavrina and Panchenko, 2022
  terms: none stated, so unconfirmed
  homepage: https://github.com/s-nlp/russe_detox_2022/tree/a2f79da9f0c11de5c6c0f55a62899db1eff426ff
  labels: {offensive: abusive}

sbic:
  credit: Sap, Gabriel, Qin, Jurafsky, Smith, Choi, 2020 (Social Bias Frames)
  terms: CC BY 4.0, seen at shallinan1/MarcoDetoxification datasets/sbf/LICENSE
  homepage: https://github.com/shallinan1/MarcoDetoxification/tree/9ffb7fe0b373cc862d5a430a147dd3c07b9c9fdc
  labels:
    offensive: offensiveYN
    sexual: sexYN
    hate:
      column: hasBiasedImplication
      range: [1, 0]

swsr:
  credit: Jiang, Yang, Liu and Zubiaga, 2022
  terms: MIT, seen at aggiejiang/SWSR/LICENSE
  homepage: https://github.com/aggiejiang/SWSR/tree/7b320184da8f9dd6d366dfe726c6b3e12ac92f77
  labels: {target_gender: hate}

textdetox:
  credit: Dementieva et al., 2024 and 2025 (TextDetox at PAN)
  terms: MIT for the repository, seen at pan-webis-de/pan-code/LICENSE; OpenRAIL++ for the dataset, unconfirmed
  homepage: https://github.com/pan-webis-de/pan-code/tree/044ed19323d1557c123d9295a2be78af33842fe5

told_br:
  credit: Leite, Silva, Bontcheva and Scarton, 2020
  terms: CC BY-SA 4.0, seen at JAugusto97/ToLD-Br/LICENSE_ToLD-Br.txt
  homepage: https://github.com/JAugusto97/ToLD-Br/tree/7804082d06a42b791c456b37a8a80ed9b731198c
  labels: {offensive: abusive, hate: hate, insult: insult, profanity: profanity}

toxichat_reddit:
  credit: Baheti, Sap, Ritter, Riedl, 2021 (ToxiChat)
  terms: CC BY-SA, seen at abaheti95/ToxiChat LICENSE-CC-BY-SA.txt
  homepage: https://github.com/abaheti95/ToxiChat/tree/c1ffebd76596481b26aab35074816641b076f992

toxifrench:
  credit: Delaval, Yang, Wang, Qiu and Lu, 2025
  terms: MIT, seen at AxelDlv00/ToxiFrench/LICENSE
  homepage: https://github.com/AxelDlv00/ToxiFrench/tree/b93ad5bcc18a742cbd68ab6d1c788caddb01bfe6
  labels: {offensive: abusive}
  use: evaluation

tupy:
  credit: Oliveira, Reis and Ebecken, 2023
  terms: MIT, seen at Silly-Machine/TuPy-Dataset/LICENSE
  homepage: https://github.com/Silly-Machine/TuPy-Dataset/tree/0414548a06fa50a6ab85329c7583b01d14b4b453
  labels: {offensive: abusive}
  use: evaluation

uli_hi:
  credit: Arora et al. (Tattle), 2023
  terms: CC BY 4.0, seen at tattle-made/uli_dataset/LICENSE
  homepage: https://github.com/tattle-made/uli_dataset/tree/4031ff80e4a0852ba6c982b4833b28909be01f52
  labels: {offensive: abusive}

unl_beep_ko:
  credit: Moon, Cho and Lee, 2020
  terms: CC BY-SA 4.0, seen at kocohub/korean-hate-speech/LICENSE.md
  homepage: https://github.com/kocohub/korean-hate-speech/tree/f8d05dce2b22007bb149e5139c0060c68ad8f94b

unl_facebook:
  credit: Max Woolf, 2016
  terms: MIT, seen at minimaxir/interactive-facebook-reactions LICENSE (the posts belong to the pages)
  homepage: https://github.com/minimaxir/interactive-facebook-reactions/tree/ae1478bbfd8272e9dc386968f92c8a5565e331af

unl_mozetic:
  credit: Mozetič, Grčar and Smailović, 2016
  terms: CC BY-SA 4.0 for the ids and labels, unconfirmed; none stated for the tweet text in this copy
  homepage: https://github.com/joemzhao/tweets-retriever/tree/03636bf528ffe70decb989ae9b0d03b708ab6e0c

unl_open2ch_ja:
  credit: Inaba, 2019
  terms: Apache-2.0, seen at 1never/open2ch-dialogue-corpus/LICENSE
  homepage: https://github.com/1never/open2ch-dialogue-corpus/tree/a8ccdf2cffa81ea5f9ff5ed01c35d0272f0936f3

unl_reviews:
  credit: Purwarianti and Crisdayanti, 2019; Wilie et al., 2020
  terms: Apache-2.0, seen at IndoNLP/indonlu/LICENSE (the README badge says MIT)
  homepage: https://github.com/IndoNLP/indonlu/tree/ce728f6926a36174b9923dfe49d6a6839b6e9bb7

unl_tweeteval:
  credit: Barbieri, Camacho-Collados, Espinosa-Anke, Neves, 2020 (TweetEval), from SemEval 2016-2018 tasks
  terms: 'seen at cardiffnlp/tweeteval README.md: released without restrictions, but the original task licences and
    Twitter terms may apply'
  homepage: https://github.com/cardiffnlp/tweeteval/tree/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66

unl_xed:
  credit: Öhman, Pàmies, Kajava and Tiedemann, 2020
  terms: CC BY 4.0, seen at Helsinki-NLP/XED/README.md
  homepage: https://github.com/Helsinki-NLP/XED/tree/76666d251f147cf518071bef4f8415dab6b96115

unl_xlmt:
  credit: Barbieri, Espinosa Anke and Camacho-Collados, 2022
  terms: Apache-2.0, seen at cardiffnlp/xlm-t/LICENSE; the README says that the licences of the source datasets and
    Twitter terms still apply
  homepage: https://github.com/cardiffnlp/xlm-t/tree/874214d64d96599eb869a033c22ec2cc57d19256

wiki_detox_identity:
  credit: Dixon, Li, Sorensen, Thain, Vasserman, 2018; Wulczyn, Thain, Dixon, 2017
  terms: Apache-2.0, seen at conversationai/unintended-ml-bias-analysis LICENSE; Wikipedia Detox data CC0 (unconfirmed)
  homepage: https://github.com/conversationai/unintended-ml-bias-analysis/tree/1244018d92bed14bd0a2b0197292add67dbac97f
  labels: {offensive: toxic}
