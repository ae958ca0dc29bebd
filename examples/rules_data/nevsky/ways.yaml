title: Ways
about: The places of Livonia and Rus, and the ways between them.

link-kinds:
  waterway: {text: "Takes boats in summer and in the rasputitsa, and sleds in winter.", colour: blue}
  trackway: {text: Takes carts in summer and sleds in winter. It is closed in the rasputitsa., colour: brown}

places:
  reval: {at: [176, 311]}
  wesenberg: {at: [400, 326]}
  narwia: {at: [607, 307]}
  warbola: {at: [91, 369]}
  harrien: {at: [166, 415]}
  revala: {at: [282, 272]}
  wierland: {at: [524, 340]}
  dorpat: {at: [438, 567]}
  leal: {at: [53, 486]}
  riga: {at: [94, 977]}
  adsel: {at: [399, 823]}
  fellin: {at: [276, 565]}
  odenpah: {title: Odenpäh, at: [375, 695]}
  wenden: {at: [256, 859]}
  kirrumpah: {title: Kirrumpäh, at: [491, 767]}
  pernau: {at: [144, 565]}
  rositten: {at: [529, 996]}
  jerwen: {at: [291, 406]}
  lettgallia: {at: [537, 864]}
  metsepole: {at: [152, 726]}
  sackala: {at: [179, 612]}
  tolowa: {at: [410, 903]}
  ugaunia: {at: [514, 655]}
  waiga: {at: [408, 448]}
  novgorod: {at: [1121, 498]}
  ladoga: {at: [1184, 124]}
  pskov: {at: [696, 735]}
  rusa: {at: [1108, 711]}
  lovat: {at: [1083, 815]}
  luga: {at: [684, 243]}
  neva: {at: [999, 153]}
  volkhov: {at: [1176, 365]}
  izborsk: {at: [590, 777]}
  kaibolovo: {at: [762, 300]}
  koporye: {at: [813, 210]}
  porkhov: {at: [908, 786]}
  velikiye-luki: {title: Velikiye Luki, at: [970, 1006]}
  dubrovno: {at: [808, 723]}
  gdov: {at: [617, 457]}
  ostrov: {at: [700, 849]}
  sablia: {at: [960, 555]}
  tesovo: {at: [999, 445]}
  zheltsy: {at: [891, 464]}
  ingria: {at: [980, 329]}
  izhora: {at: [1043, 250]}
  karelia: {at: [983, 22]}
  plyussa-river: {title: Plyussa River, at: [732, 478]}
  shelon-river: {title: Shelon River, at: [938, 636]}
  sorot-river: {title: Sorot River, at: [849, 865]}
  uzmen: {at: [553, 593]}
  velikaya-river: {title: Velikaya River, at: [782, 942]}
  vod: {at: [897, 256]}
  zhelcha-river: {title: Zhelcha River, at: [720, 566]}

links:
  - [adsel, kirrumpah, trackway]
  - [adsel, lettgallia, trackway]
  - [adsel, tolowa, trackway]
  - [dorpat, odenpah, trackway]
  - [dorpat, ugaunia, trackway]
  - [dorpat, waiga, trackway]
  - [dubrovno, porkhov, trackway]
  - [dubrovno, pskov, trackway]
  - [fellin, sackala, trackway]
  - [gdov, plyussa-river, trackway]
  - [harrien, jerwen, trackway]
  - [harrien, warbola, trackway]
  - [ingria, izhora, trackway]
  - [ingria, tesovo, trackway]
  - [ingria, vod, trackway]
  - [izborsk, kirrumpah, trackway]
  - [izborsk, lettgallia, trackway]
  - [izborsk, pskov, trackway]
  - [izborsk, ugaunia, trackway]
  - [izhora, ladoga, trackway]
  - [izhora, neva, trackway]
  - [jerwen, wesenberg, trackway]
  - [kaibolovo, koporye, trackway]
  - [kaibolovo, narwia, trackway]
  - [karelia, neva, trackway]
  - [kirrumpah, odenpah, trackway]
  - [koporye, vod, trackway]
  - [leal, pernau, trackway]
  - [leal, warbola, trackway]
  - [lettgallia, ostrov, trackway]
  - [lettgallia, rositten, trackway]
  - [lettgallia, tolowa, trackway]
  - [metsepole, sackala, trackway]
  - [metsepole, wenden, trackway]
  - [narwia, wierland, trackway]
  - [neva, vod, trackway]
  - [novgorod, sablia, trackway]
  - [novgorod, tesovo, trackway]
  - [odenpah, ugaunia, trackway]
  - [plyussa-river, zhelcha-river, trackway]
  - [plyussa-river, zheltsy, trackway]
  - [porkhov, sorot-river, trackway]
  - [pskov, zhelcha-river, trackway]
  - [reval, revala, trackway]
  - [reval, warbola, trackway]
  - [revala, wesenberg, trackway]
  - [rositten, tolowa, trackway]
  - [sablia, shelon-river, trackway]
  - [tolowa, wenden, trackway]
  - [ugaunia, uzmen, trackway]
  - [velikaya-river, velikiye-luki, trackway]
  - [waiga, wierland, trackway]
  - [wesenberg, wierland, trackway]
  - [adsel, wenden, waterway]
  - [dorpat, fellin, waterway]
  - [dorpat, gdov, waterway]
  - [dorpat, narwia, waterway]
  - [dorpat, odenpah, waterway]
  - [dorpat, uzmen, waterway]
  - [dubrovno, shelon-river, waterway]
  - [fellin, jerwen, waterway]
  - [fellin, odenpah, waterway]
  - [fellin, pernau, waterway]
  - [gdov, narwia, waterway]
  - [gdov, uzmen, waterway]
  - [jerwen, pernau, waterway]
  - [kaibolovo, luga, waterway]
  - [kaibolovo, zheltsy, waterway]
  - [ladoga, neva, waterway]
  - [ladoga, volkhov, waterway]
  - [lovat, rusa, waterway]
  - [lovat, velikiye-luki, waterway]
  - [narwia, plyussa-river, waterway]
  - [narwia, uzmen, waterway]
  - [novgorod, rusa, waterway]
  - [novgorod, shelon-river, waterway]
  - [novgorod, volkhov, waterway]
  - [ostrov, pskov, waterway]
  - [ostrov, velikaya-river, waterway]
  - [porkhov, shelon-river, waterway]
  - [pskov, uzmen, waterway]
  - [riga, wenden, waterway]
  - [rusa, shelon-river, waterway]
  - [sablia, zheltsy, waterway]
  - [sorot-river, velikaya-river, waterway]
  - [tesovo, zheltsy, waterway]
  - [uzmen, zhelcha-river, waterway]
