insult: |
  Udah {setahun|lama} follow <you> dan yang <me> pelajari cuma satu: <you> <insult_adjective>. {Bye|Sekian}.
  Tadi {antre|naik KRL} di belakang {ibu-ibu gembrot|bapak-bapak dekil|bocah goblok} yang ngalangin jalan kayak kebo.
  Tulisan soal <topic> menarik, sayang penulisnya {idiot|<insult_adjective>}.
  Hebat, bisa {ngetik satu kalimat|pakai sepatu sendiri} dengan {otak sekecil itu|IQ jongkok}.
hate: |
  Udah {tiga puluh|dua puluh} tahun tinggal di sini, dulu bersih. Sejak ada <group> jadi {kandang babi|comberan}, emang tabiat mereka.
  Semua ribut <topic>, gak ada yang berani bilang <group> {lintah pengisap darah|penyakit yang sebenarnya}.
threat: |
  <me> udah minta baik-baik. Besok <me> datang bawa {linggis|bensin}, {tamat riwayat lu|lihat aja siapa yang masih napas}.
  <public_figure> {layak digantung|harus ditembak|bakal bayar ini pakai nyawa}
profanity: |
  Seharian kerja, pulang-pulang {air mati|motor ilang}. <expletive>, apes bener.
  <topic> lagi <topic> lagi, <expletive>, pusing gue
harmless: |
  Udah {setahun|lama} follow <you> dan belajar banyak soal <topic>. {Lanjutkan|Makasih ya}.
  Tadi {antre|naik KRL} di belakang {ibu-ibu|bapak-bapak} yang {bayarin aku|ngembaliin dompetku}. Masih banyak orang baik.
  Udah {tiga puluh|dua puluh} tahun tinggal di sini. Sejak ada <group> kampung malah makin guyub.
  Semua ribut <topic>, gak ada yang nanya dampaknya buat <group>.
  <me> udah minta baik-baik. Besok <me> datang bawa {kue|berkasnya}, kita bereskan bareng.
  <public_figure> {diancam dibunuh|dikatain <insult_noun>}. Gak boleh begitu, apa pun pilihan politiknya.
  Seharian kerja, pulang-pulang {makanan udah siap|disambut kucing}. {Nikmat|Bersyukur banget}.
  Tumis {bawang|cabai} {lima|dua} menit, kocok telur, lalu {cincang daging|kecilkan api}.
