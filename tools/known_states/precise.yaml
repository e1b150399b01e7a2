# Model-labelled states of E. coli genes, from textbook regulation and each sample's medium.
# No expression value was consulted.
# A group is a regular expression that matches the start of a sample's name.
groups:
  all: "."
  glucose: "control__|fur__wt_fe|misc__bw_|omics__bw_glc|minspan__wt_glc__|rpoB__wt_0|ssw__wt_glc|ica__wt_glc|ytf__wt_glc|fps__bw_glc"
  lb: "rpoB__.*_lb"
  anaerobic: "minspan__wt_glc_anaero"
  nitrate: "ica__no3_anaero"
  iron_poor: "fur__wt_dpd|fur__delfur"
  iron_rich: "fur__wt_fe"
  nitrogen_poor: "nac_ntrc__wt_"
  acetate: "omics__bw_ac|cra_crp__wt_ac|ssw__wt_ac"
  xylose: "ssw__wt_xyl|ssw__xyl_ale"
  glycerol: "crp__wt_glyc|ssw__wt_glyc"
  glucarate: "ica__leu_glcr"
  galactose: "ica__thm_gal"
  gluconate: "ica__tyr_glcn"
  acetylglucosamine: "ica__phe_acgam"
  d_arabinose: "pal__arab"
  paraquat: "oxidative__wt_pq"
  acid: "acid__wt_ph5"
  arginine: "ica__arg_sbt"
  methionine: "ica__met_glc"
  adenine: "ica__ade_glc|minspan__wt_ade"
  salty: "ompr__wt_nacl"
  cytidine: "ica__cytd_rib|nac_ntrc__wt_cytd"
  fructose: "cra_crp__wt_fru|crp__wt_fru"
  ribose: "ica__cytd_rib"
  sorbitol: "ica__arg_sbt"
  tryptophan: "minspan__wt_trp"
  uracil: "ica__ura_pyr"
  tyrosine: "ica__tyr_glcn"
design:
  # Needed for growth.
  - {why: RNA polymerase, genes: rpoB rpoC rpoD, active: all}
  - {why: Replication, genes: dnaE dnaB dnaN dnaX, active: all}
  - {why: Topoisomerases, genes: gyrB parC parE topA, active: all}
  - {why: tRNA ligases, genes: alaS argS cysS glnS, active: all}
  - {why: tRNA ligases, genes: hisS leuS metG valS, active: all}
  - {why: Fatty acid synthesis, genes: accA accD fabD fabI, active: all}
  - {why: Lipid A and Kdo, genes: lpxB lpxK kdsB waaA, active: all}
  - {why: Peptidoglycan, genes: murA murB murI murJ, active: all}
  - {why: Cell shape and division, genes: mreB mrdA ftsK zipA, active: all}
  - {why: Lipoprotein sorting, genes: lolA lolC lgt lnt, active: all}
  - {why: Isoprenoids, genes: dxr ispE ispG ispU, active: all}
  - {why: Phospholipids, genes: plsB plsC pssA psd, active: all}
  - {why: Cofactors, genes: nadE ribF coaD hemB, active: all}
  - {why: Translation, genes: rpsA tsf prfA frr, active: all}
  - {why: Export and outer membrane, genes: secA yidC bamA lptD, active: all}
  - {why: Nucleotides, genes: adk tmk pyrH nrdA, active: all}
  # Needed in minimal medium.
  - {why: Branched amino acids, genes: ilvC ilvD leuB, active: glucose}
  - {why: Aromatic amino acids, genes: aroA aroC pheA, active: glucose}
  - {why: Serine and threonine, genes: serA serC thrC, active: glucose}
  - {why: Vitamins, genes: bioB panB nadA pdxJ, active: glucose}
  - {why: Sulfate assimilation, genes: cysD cysJ cysK, active: glucose}
  - {why: Anaplerosis and glutamate, genes: ppc gltA icd gdhA, active: glucose}
  # Their inducer is absent.
  - {why: Cryptic beta-glucoside use, genes: bglF bglB, inactive: glucose}
  - {why: Carnitine, genes: caiT caiA caiB, inactive: glucose}
  - {why: Phenylacetate, genes: paaA paaB paaC, inactive: glucose}
  - {why: Phenylpropionate, genes: hcaE hcaF mhpB, inactive: glucose}
  - {why: Allantoin, genes: allC allD allB, inactive: glucose}
  - {why: Citrate fermentation, genes: citC citD citE citF, inactive: glucose}
  - {why: Propionate, genes: prpB prpC, inactive: glucose}
  - {why: Ethanolamine, genes: eutM eutN eutE, inactive: glucose}
  - {why: Cryptic type II secretion, genes: gspD gspE gspF, inactive: glucose}
  - {why: Hydrogenase 4 is silent, genes: hyfB hyfC hyfD, inactive: glucose}
  - {why: Cryptic fimbriae, genes: sfmC sfmD ybgP ybgQ, inactive: glucose}
  - {why: Acetoacetate, genes: atoD atoA atoE, inactive: glucose}
  - {why: Idonate, genes: idnD idnO, inactive: glucose}
  - {why: Galactosamine, genes: agaB agaC agaD, inactive: glucose}
  - {why: Melibiose, genes: melA melB, inactive: glucose}
  - {why: Anaerobic threonine use, genes: tdcB tdcC tdcD, inactive: glucose}
  - {why: L-arabinose, genes: araF araG araE, inactive: glucose}
  - {why: Allose, genes: alsA alsC alsE, inactive: glucose}
  # Switched by the medium.
  - {why: Xylose, genes: xylA xylB xylF, active: xylose, inactive: glucose}
  - {why: Glycerol 3-phosphate, genes: glpD glpT glpQ, active: glycerol, inactive: glucose}
  - {why: Glucarate, genes: gudP gudX gudD, active: glucarate, inactive: glucose}
  - {why: Gluconate, genes: gntK gntU gntT, active: gluconate, inactive: glucose}
  - {why: Galactose uptake, genes: mglB mglA galP, active: galactose}
  - {why: N-acetylglucosamine, genes: nagE nagB, active: acetylglucosamine}
  - {why: Fucose enzymes serve D-arabinose, genes: fucI fucK fucP, active: d_arabinose, inactive: glucose}
  - {why: Acetate, genes: acs aceA aceB, active: acetate}
  - {why: Enterobactin and its uptake, genes: fepA fes entF, active: iron_poor, inactive: iron_rich}
  - {why: Catecholate receptors, genes: cirA fiu, active: iron_poor, inactive: iron_rich}
  - {why: Nitrogen scavenging, genes: glnK amtB, active: nitrogen_poor, inactive: glucose lb}
  - {why: Pyrimidines as nitrogen, genes: rutA rutB rutC, active: nitrogen_poor, inactive: glucose lb}
  - {why: Formate hydrogenlyase, genes: hycB hycC hycE, active: anaerobic, inactive: glucose}
  - {why: Nitrite reduction and export, genes: nirB nirD narK, active: nitrate, inactive: glucose}
  - {why: Nitrate-linked formate dehydrogenase, genes: fdnG fdnH, active: nitrate, inactive: glucose}
  - {why: Anaerobic respiration and nickel, genes: dmsA dmsB nikA, active: anaerobic, inactive: glucose}
  - {why: Arginine synthesis, genes: argA argC argI, active: glucose, inactive: arginine}
  - {why: Methionine synthesis, genes: metE metF metA, active: glucose, inactive: methionine}
  - {why: Superoxide response, genes: soxS fumC fpr, active: paraquat}
  - {why: Acid resistance, genes: gadA gadB hdeA, active: acid}
  - {why: Tryptophanase, genes: tnaA tnaB, active: lb, inactive: glucose}
  - {why: Sulfonates, genes: ssuA ssuD tauA, inactive: lb methionine}
  # Needed for growth.
  - {why: Replication, genes: dnaA dnaG holA holB ligA, active: all}
  - {why: tRNA ligases, genes: aspS asnS gltX ileS proS, active: all}
  - {why: Fatty acids and phospholipids, genes: accC fabB cdsA pgsA, active: all}
  - {why: Lipopolysaccharide, genes: lpxH kdsA msbA lptB, active: all}
  - {why: Peptidoglycan, genes: glmU glmM dapA dapE, active: all}
  - {why: Cell shape and division, genes: mreC mrdB ftsN ftsB, active: all}
  - {why: Isoprenoids and cofactors, genes: dxs ispD folA folC hemL, active: all}
  - {why: Translation, genes: infA fmt map pth, active: all}
  # Needed in minimal medium.
  - {why: Lysine and proline, genes: lysA proA proC, active: glucose}
  - {why: Nucleotides, genes: pyrC pyrD guaA, active: glucose}
  - {why: Thiamine and one-carbon units, genes: thiC thiE glyA, active: glucose}
  # Their inducer is absent.
  - {why: Fructoselysine, genes: frlA frlB frlD, inactive: glucose}
  - {why: Diketogulonate, genes: yiaK yiaM yiaN, inactive: glucose}
  - {why: Galactonate, genes: dgoK dgoD dgoT, inactive: glucose}
  - {why: Xanthosine, genes: xapA xapB, inactive: glucose}
  - {why: Sulfoquinovose, genes: yihS yihT yihU, inactive: glucose}
  - {why: Trimethylamine oxide, genes: torC torA torD, inactive: glucose}
  - {why: Cryptic fimbriae, genes: yehB yehC yraI yraJ, inactive: glucose}
  - {why: Glyoxylate, genes: gcl hyi glxR, inactive: glucose}
  - {why: D-serine and glucuronides, genes: dsdX uidA uidB, inactive: glucose}
  - {why: Potassium scavenging, genes: kdpA kdpB, inactive: glucose}
  # Switched by the medium.
  - {why: Xylose uptake, genes: xylG xylH xylE, active: xylose, inactive: glucose}
  - {why: Glucarate and galactarate, genes: garD garL, active: glucarate, inactive: glucose}
  - {why: Galactose, genes: galK galT, active: galactose}
  - {why: Fuculose serves D-arabinose, genes: fucA fucO, active: d_arabinose, inactive: glucose}
  - {why: Acetate and gluconeogenesis, genes: actP pck ppsA, active: acetate}
  - {why: Iron scarcity, genes: fhuE nrdH nrdE, active: iron_poor, inactive: iron_rich}
  - {why: Nitrogen scavenging, genes: nac ddpX ddpA, active: nitrogen_poor, inactive: glucose lb}
  - {why: Formate dehydrogenase H, genes: fdhF hydN, active: anaerobic, inactive: glucose}
  - {why: Nitric oxide, genes: hcp hcr ytfE, active: nitrate, inactive: glucose}
  - {why: Arginine, genes: argF artJ, active: glucose, inactive: arginine}
  - {why: Methionine, genes: metB metR, active: glucose, inactive: methionine}
  - {why: Purines, genes: purT xanP, active: glucose, inactive: adenine}
  - {why: Maltodextrins, genes: malE malK lamB, active: lb, inactive: glucose}
  - {why: Superoxide response, genes: sodA nfo, active: paraquat}
  - {why: Trehalose as an osmolyte, genes: otsA otsB, active: salty}
  - {why: Nucleoside use, genes: cdd udp, active: cytidine}
held_out:
  # Needed for growth.
  - {why: Replication, genes: dnaC dnaT ssb, active: all}
  - {why: Chromosome partition, genes: mukB mukE mukF, active: all}
  - {why: Transcription, genes: rpoA rpoH nusA nusG rho, active: all}
  - {why: tRNA ligases, genes: glyQ glyS pheS pheT, active: all}
  - {why: tRNA ligases, genes: serS thrS trpS tyrS, active: all}
  - {why: tRNA modification, genes: tilS tsaB tsaC tsaD tsaE trmD tadA, active: all}
  - {why: Fatty acid synthesis, genes: accB acpS fabA fabG fabZ birA, active: all}
  - {why: Lipopolysaccharide, genes: lpxA lpxD lptA lptE lptF lptG, active: all}
  - {why: Peptidoglycan, genes: murD murF mraY glmS dapB dapD asd, active: all}
  - {why: Cell shape and division, genes: ftsA ftsI ftsW mreD minE, active: all}
  - {why: Isoprenoids and quinones, genes: ispA ispB ispF ispH ubiD, active: all}
  - {why: Haem, genes: hemA hemC hemD hemG hemH, active: all}
  - {why: Flavins, genes: ribA ribB ribC ribD ribE, active: all}
  - {why: Other cofactors, genes: coaA dfp folD folE nadD nadK metK, active: all}
  - {why: Ribosome assembly, genes: der era obgE yihA, active: all}
  - {why: Translation, genes: prmC def infC, active: all}
  - {why: Export, genes: secD secE ffh ftsY lepB, active: all}
  - {why: Lipoproteins and outer membrane, genes: lspA lolB lolD lolE bamD, active: all}
  - {why: Nucleotides, genes: gmk pyrG dut nrdB prs, active: all}
  - {why: Ribonucleases, genes: rne rnpA orn, active: all}
  # Needed in minimal medium.
  - {why: Histidine, genes: hisD hisB hisF, active: glucose}
  - {why: Branched amino acids, genes: leuA leuC ilvE ilvA, active: glucose}
  - {why: Other amino acids, genes: aroB aroE serB thrB proB metC glnA, active: glucose}
  - {why: Sulfate assimilation, genes: cysC cysH cysE, active: glucose}
  - {why: Nucleotides, genes: purA purB purF pyrE pyrF guaB, active: glucose}
  - {why: Vitamins, genes: nadB nadC panC pdxB pdxH bioA bioF, active: glucose}
  # Their inducer is absent.
  - {why: L-ascorbate, genes: ulaC ulaD ulaG, inactive: glucose}
  - {why: L-xylulose, genes: lyxK sgbH sgbU, inactive: glucose}
  - {why: Rhamnose, genes: rhaA rhaD rhaT, inactive: glucose}
  - {why: Phosphonates and the phosphate porin, genes: phnC phnH phnJ phoE, inactive: glucose}
  - {why: L-tartrate, genes: ttdA ttdB ttdT, inactive: glucose}
  - {why: Evolved beta-galactosidase, genes: ebgA ebgC, inactive: glucose}
  - {why: Sialic acid, genes: nanC nanA nanT, inactive: glucose}
  - {why: Chitobiose, genes: chiP chbC chbF, inactive: glucose}
  - {why: Glucosylglycerate, genes: ycjM ycjN ycjO, inactive: glucose}
  - {why: Purine breakdown, genes: ygeW ygeX hyuA ssnA, inactive: glucose}
  - {why: Cryptic sugar uptake, genes: frvA frvB frwC cmtA ascF, inactive: glucose}
  - {why: Mannosylglycerate, genes: mngA mngB, inactive: glucose}
  - {why: L-galactonate and hexose phosphates, genes: lgoD lgoT uhpT, inactive: glucose}
  - {why: Acid-induced decarboxylases, genes: cadA cadB speF potE, inactive: glucose}
  - {why: Arsenite, genes: arsR arsB, inactive: glucose}
  - {why: Cryptic fimbriae, genes: elfD elfC yadM htrE yfcV, inactive: glucose}
  - {why: Aromatic acids, genes: mhpA mhpD hcaB hcaD paaE paaG, inactive: glucose}
  - {why: Carnitine and cyanate, genes: fixB fixC caiD cynT, inactive: glucose}
  - {why: Oxalate and deoxygluconate, genes: oxc frc kdgT kduI, inactive: glucose}
  # Switched by the medium.
  - {why: Fructose, genes: fruK fruA, active: fructose, inactive: glucose}
  - {why: Ribose, genes: rbsA rbsC, active: ribose, inactive: glucose}
  - {why: Sorbitol, genes: srlE srlB srlD, active: sorbitol, inactive: glucose}
  - {why: Glycerol, genes: glpK glpA glpB, active: glycerol, inactive: glucose}
  - {why: Glycerate from glucarate, genes: garR garK, active: glucarate, inactive: glucose}
  - {why: Entner-Doudoroff pathway, genes: edd eda, active: gluconate}
  - {why: Galactose, genes: galM mglC, active: galactose}
  - {why: N-acetylglucosamine, genes: nagA, active: acetylglucosamine}
  - {why: Fucose mutarotase serves D-arabinose, genes: fucU, active: d_arabinose}
  - {why: Acetate and gluconeogenesis, genes: aceK maeB fbp, active: acetate}
  - {why: Enterobactin, genes: entA entB entE entS, active: iron_poor, inactive: iron_rich}
  - {why: Iron scarcity, genes: fepB fepD nrdF nrdI, active: iron_poor, inactive: iron_rich}
  - {why: Nitrogen scavenging, genes: rutD rutF rutG ddpB ddpC, active: nitrogen_poor, inactive: glucose lb}
  - {why: Arginine and glutamine as nitrogen, genes: astC astA glnH, active: nitrogen_poor}
  - {why: Hydrogenase 3 and nickel, genes: hycD hycG nikB nikC, active: anaerobic, inactive: glucose}
  - {why: Anaerobic dicarboxylate use, genes: dcuC ansB dmsC, active: anaerobic, inactive: glucose}
  - {why: Fermentation, genes: frdA pflB hypB nrdD, active: anaerobic}
  - {why: Nitrate respiration, genes: narJ narI nirC fdnI, active: nitrate, inactive: glucose}
  - {why: Arginine, genes: argB argH argD, active: glucose, inactive: arginine}
  - {why: Methionine, genes: mmuP ybdL, active: glucose, inactive: methionine}
  - {why: Purines, genes: purE purK, active: glucose, inactive: adenine}
  - {why: Tryptophan, genes: mtr, active: glucose, inactive: tryptophan}
  - {why: Pyrimidines, genes: pyrB pyrI, active: glucose, inactive: uracil}
  - {why: Tyrosine, genes: aroF tyrA, active: glucose, inactive: tyrosine}
  - {why: Maltodextrins, genes: malF malG malM, active: lb, inactive: glucose}
  - {why: Superoxide response, genes: zwf inaA pqiA, active: paraquat}
  - {why: Acid resistance, genes: gadC hdeB hdeD asr, active: acid}
  - {why: Glycine betaine uptake, genes: proW proX, active: salty}
  - {why: Nucleoside use, genes: nupC nupG deoC, active: cytidine}
  - {why: Sulfonates, genes: ssuB ssuC tauB tauC, inactive: lb methionine}
