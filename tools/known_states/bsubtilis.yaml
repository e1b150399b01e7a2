# Model-labelled states of B. subtilis genes, from textbook regulation and each sample's medium or
# stage. No expression value was consulted.
# A group is a regular expression that matches the start of a sample's name.
groups:
  rich: "(LBexp|LBGexp|Mt0|Oxctl|dia0)_"
  rich_glucose: "LBGexp_"
  minimal: "(M9exp|Glu|M\\+G|SMM|BMM|GM-0.[12])_"
  other_carbon: "(Fru|Mal|Pyr|Gly|Glucon|G\\+S|MG-0.[12])_"
  mother_cell_early: "S[34]_"
  forespore_late: "S[56]_"
  mother_cell_late: "S[678]_"
  competent: "C90_"
  phosphate_poor: "LPhT_"
  phosphate_rich: "HPh_"
  anaerobic: "(nit|ferm)_"
  nitrate: "nit_"
  fructose: "Fru_"
  glycerol: "Gly_"
  gluconate: "Glucon_"
  malate: "(Mal|MG-0.[12])_"
  gluconeogenic: "(Pyr|G\\+S)_"
  glucose_only: "(M9exp|Glu|SMM)_"
  glucose_gone: "T(0.30|1.0|1.30)H_"
  stressed: "(Etha|Salt|Heat)_"
  heat: "Heat_"
  mitomycin: "M40t"
  peroxide: "H2O2_"
  salty: "HiOs_"
design:
  # Needed for growth.
  - {why: RNA polymerase, genes: rpoB rpoC sigA, active: rich minimal other_carbon}
  - {why: Replication, genes: dnaE polC dnaC dnaN, active: rich minimal other_carbon}
  - {why: Topoisomerases, genes: gyrB parC parE topA, active: rich minimal other_carbon}
  - {why: tRNA ligases, genes: alaS argS cysS gltX, active: rich minimal other_carbon}
  - {why: tRNA ligases, genes: hisS leuS metS valS, active: rich minimal other_carbon}
  - {why: Fatty acid synthesis, genes: accA accC fabD fabF, active: rich minimal other_carbon}
  - {why: Teichoic acid, genes: tagB tagD tagF tagO, active: rich minimal other_carbon}
  - {why: Peptidoglycan, genes: murAA murB murC murG, active: rich minimal other_carbon}
  - {why: Cell shape and division, genes: mreB ftsZ ftsL divIC, active: rich minimal other_carbon}
  - {why: Menaquinone, genes: menA menB menD menE, active: rich minimal other_carbon}
  - {why: Isoprenoids, genes: dxs ispD ispE ispG, active: rich minimal other_carbon}
  - {why: Phospholipids, genes: plsX plsC cdsA pgsA, active: rich minimal other_carbon}
  - {why: Cofactors, genes: nadE ribC coaD hemB, active: rich minimal other_carbon}
  - {why: Translation, genes: rplB tsf prfA infB, active: rich minimal other_carbon}
  - {why: Export and signalling, genes: secA ffh prsA walR, active: rich minimal other_carbon}
  - {why: Nucleotides, genes: gmk tmk pyrH nrdE, active: rich minimal other_carbon}
  # Needed in minimal medium.
  - {why: Branched amino acids, genes: ilvC ilvD leuB, active: minimal}
  - {why: Histidine, genes: hisD hisG hisB, active: minimal}
  - {why: Serine and threonine, genes: serA hom thrC, active: minimal}
  - {why: Purines, genes: purF purL purA, active: minimal}
  - {why: Arginine, genes: argC argJ argG, active: minimal, inactive: rich_glucose}
  - {why: Sulfate and methionine, genes: cysH sat metE, active: minimal}
  # Their inducer is absent.
  - {why: Arabinose, genes: araA araB araD, inactive: minimal rich_glucose}
  - {why: Xylose, genes: xylA xylB xynP, inactive: minimal rich_glucose}
  - {why: Inositol, genes: iolB iolC iolD, inactive: minimal rich_glucose}
  - {why: Levan and fructose uptake, genes: levD levE sacC, inactive: minimal rich_glucose}
  - {why: Histidine use, genes: hutH hutU hutI, inactive: minimal}
  - {why: Lichenan, genes: licB licC licH, inactive: minimal rich_glucose}
  - {why: Galacturonate, genes: uxaC uxaB uxaA, inactive: minimal rich_glucose}
  - {why: Uric acid, genes: pucJ pucK pucL, inactive: minimal rich}
  # Sporulation.
  - {why: Sigma E, genes: spoIIIAA spoIIIAB spoIIIAE, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma E, genes: spoIID spoIVA spoVID, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma E coat, genes: cotE cotJA safA, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma F, genes: spoIIQ gpr spoIIR, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma G small proteins, genes: sspA sspB sspE, active: forespore_late, inactive: rich minimal}
  - {why: Sigma G dipicolinate uptake, genes: spoVAA spoVAC spoVAD, active: forespore_late, inactive: rich minimal}
  - {why: Sigma G, genes: gdh sleB spoVT, active: forespore_late, inactive: rich minimal}
  - {why: Sigma K coat, genes: cotA cotD cotF, active: mother_cell_late, inactive: rich minimal}
  - {why: Sigma K crust, genes: cotX cotY cotZ, active: mother_cell_late, inactive: rich minimal}
  - {why: Sigma K, genes: gerE spsA spsC, active: mother_cell_late, inactive: rich minimal}
  # Switched by the medium.
  - {why: Competence, genes: comGA comGB comFA, active: competent, inactive: rich}
  - {why: Phosphate uptake, genes: pstS pstC pstA, active: phosphate_poor, inactive: rich phosphate_rich}
  - {why: Phosphatases, genes: phoA phoB phoD, active: phosphate_poor, inactive: rich phosphate_rich}
  - {why: Teichuronic acid, genes: tuaA tuaB tuaD, active: phosphate_poor, inactive: rich phosphate_rich}
  - {why: Nitrate respiration, genes: narG narH narK, active: nitrate, inactive: glucose_only}
  - {why: Fermentation, genes: ldh lctP cydA, active: anaerobic}
  - {why: Fructose, genes: fruK fruA, active: fructose}
  - {why: Glycerol, genes: glpF glpK glpD, active: glycerol}
  - {why: Gluconate, genes: gntK gntP gntZ, active: gluconate, inactive: glucose_only}
  - {why: Malate, genes: maeN maeA, active: malate, inactive: glucose_only}
  - {why: Gluconeogenesis, genes: gapB pckA, active: gluconeogenic, inactive: glucose_only rich_glucose}
  - {why: Acetoin use, genes: acoA acoB acoC, active: glucose_gone, inactive: minimal rich_glucose}
  - {why: General stress, genes: gsiB katE gspA, active: stressed}
  - {why: Heat shock, genes: clpE clpC dnaK, active: heat}
  - {why: DNA damage, genes: yneA dinB uvrB, active: mitomycin}
  - {why: Peroxide, genes: katA mrgA ahpC, active: peroxide}
  - {why: Proline as an osmolyte, genes: proH proJ opuE, active: salty}
  - {why: Nitrogen scavenging, genes: nrgA nrgB nasB, inactive: rich}
  # Needed for growth.
  - {why: Replication, genes: dnaA dnaB dnaG holB ligA, active: rich minimal other_carbon}
  - {why: tRNA ligases, genes: aspS asnS ileS pheS serS, active: rich minimal other_carbon}
  - {why: Fatty acid synthesis, genes: accD acpS fabG birA, active: rich minimal other_carbon}
  - {why: Peptidoglycan, genes: murD murE murF glmS, active: rich minimal other_carbon}
  - {why: Teichoic acid export, genes: tagA tagG tagH mnaA, active: rich minimal other_carbon}
  - {why: Cell shape and division, genes: mreC rodA pbpB ftsW, active: rich minimal other_carbon}
  - {why: Isoprenoids and cofactors, genes: dxr ispH dfrA metK, active: rich minimal other_carbon}
  - {why: Translation, genes: rpsD frr fmt trmD, active: rich minimal other_carbon}
  # Needed in minimal medium.
  - {why: Aromatic amino acids, genes: aroA aroB pheA, active: minimal}
  - {why: Glutamate and lysine, genes: gltA gltB lysC, active: minimal}
  - {why: Pyrimidines, genes: pyrB pyrC pyrE, active: minimal}
  - {why: Arginine, genes: argF carA, active: minimal, inactive: rich_glucose}
  # Their inducer is absent.
  - {why: Rhamnogalacturonan, genes: yesO yesP yesW, inactive: minimal rich_glucose}
  - {why: Glucarate, genes: gudP gudD garD, inactive: minimal rich_glucose}
  - {why: Pectin, genes: kdgK kdgA kduI, inactive: minimal rich_glucose}
  - {why: Glucitol and mannose, genes: gutB gutP manP, inactive: minimal rich_glucose}
  - {why: Melibiose and arabinose uptake, genes: melA msmE araE, inactive: minimal rich_glucose}
  # Sporulation.
  - {why: Sigma E, genes: spoIIID spoIIM spoVR, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma E cortex, genes: spoVD spoVB dacB, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma G small proteins, genes: sspC sspD sspF, active: forespore_late, inactive: rich minimal}
  - {why: Sigma G, genes: gerBA gerD splB, active: forespore_late, inactive: rich minimal}
  - {why: Sigma K coat, genes: cotB cotG cotH, active: mother_cell_late, inactive: rich minimal}
  - {why: Sigma K, genes: cotS gerPA spoVFA, active: mother_cell_late, inactive: rich minimal}
  # Switched by the medium.
  - {why: Competence, genes: comEA comC nucA, active: competent, inactive: rich}
  - {why: Phosphate scavenging, genes: glpQ tatAD, active: phosphate_poor}
  - {why: Phosphate uptake and teichuronic acid, genes: pstBA tuaE, active: phosphate_poor, inactive: rich phosphate_rich}
  - {why: Nitrite and nitric oxide, genes: nasD hmp arfM, active: nitrate, inactive: glucose_only}
  - {why: Acetoin and butanediol, genes: alsS alsD, active: anaerobic}
  - {why: Dicarboxylate uptake, genes: dctP, active: gluconeogenic, inactive: rich_glucose}
  - {why: General stress, genes: ctc dps ydaG, active: stressed}
  - {why: Heat shock, genes: groEL htpG, active: heat}
  - {why: DNA damage, genes: recA tagC, active: mitomycin}
  - {why: Nitrogen scavenging, genes: nasA ureA gabP, inactive: rich}
held_out:
  # Needed for growth.
  - {why: Replication, genes: dnaD dnaI dnaX holA, active: rich minimal other_carbon}
  - {why: Replication, genes: priA pcrA ssbA gyrA, active: rich minimal other_carbon}
  - {why: Chromosome partition, genes: smc scpA scpB hbs, active: rich minimal other_carbon}
  - {why: Transcription and RNA processing, genes: rpoA nusA rnpA rnz rnc, active: rich minimal other_carbon}
  - {why: tRNA ligases, genes: glyQ glyS lysS pheT, active: rich minimal other_carbon}
  - {why: tRNA ligases, genes: proS trpS tyrS gatA gatB, active: rich minimal other_carbon}
  - {why: tRNA modification, genes: tilS tsaB tsaD cca, active: rich minimal other_carbon}
  - {why: Lipids, genes: accB acpA plsY dgkB, active: rich minimal other_carbon}
  - {why: Peptidoglycan, genes: racE ddl mraY glmM, active: rich minimal other_carbon}
  - {why: Diaminopimelate, genes: asd dapA dapB dapF, active: rich minimal other_carbon}
  - {why: Cell shape and division, genes: mreD ftsA divIB rodZ, active: rich minimal other_carbon}
  - {why: Isoprenoids and quinones, genes: ispF uppS hepT hepS menC, active: rich minimal other_carbon}
  - {why: Cofactors, genes: hemC hemH nadD folD, active: rich minimal other_carbon}
  - {why: Iron-sulfur clusters, genes: sufB sufC sufS, active: rich minimal other_carbon}
  - {why: Ribosome assembly, genes: era obg rbgA yqeH, active: rich minimal other_carbon}
  - {why: Translation, genes: infA infC prfB fusA map, active: rich minimal other_carbon}
  - {why: Export and signalling, genes: secY secE ftsY walK, active: rich minimal other_carbon}
  - {why: Nucleotides, genes: adk cmk pyrG nrdF prs, active: rich minimal other_carbon}
  - {why: Central metabolism, genes: eno pgm tkt ppaC trxB, active: rich minimal other_carbon}
  # Needed in minimal medium.
  - {why: Branched amino acids, genes: ilvB ilvA leuA leuC, active: minimal}
  - {why: Histidine, genes: hisA hisC hisF, active: minimal}
  - {why: Aromatic amino acids, genes: aroC aroE aroF tyrA, active: minimal}
  - {why: Other amino acids, genes: thrB proA proB lysA glnA, active: minimal}
  - {why: Nucleotides, genes: purB purH guaA guaB pyrAA pyrF, active: minimal}
  - {why: Sulfate and methionine, genes: cysC cysI cysK metA metI, active: minimal}
  - {why: Vitamins, genes: bioB nadA panB thiC pdxS, active: minimal}
  - {why: Arginine, genes: argB argD argH carB, active: minimal, inactive: rich_glucose}
  # Their inducer is absent.
  - {why: Arabinan, genes: araN araP abfA abnA, inactive: minimal rich_glucose}
  - {why: Inositol, genes: iolE iolG iolH iolT, inactive: minimal rich_glucose}
  - {why: Xylosides and levan, genes: xynB levF levG, inactive: minimal rich_glucose}
  - {why: Glucuronate, genes: uxuA exuT, inactive: minimal rich_glucose}
  - {why: Rhamnose, genes: rhaA rhaB rhaM, inactive: minimal rich_glucose}
  - {why: Rhamnogalacturonan, genes: yesZ, inactive: minimal rich_glucose}
  - {why: Galactan, genes: ganA ganP ganQ, inactive: minimal rich_glucose}
  - {why: Glucomannan, genes: gmuA gmuB gmuD, inactive: minimal rich_glucose}
  - {why: Aryl glucosides, genes: bglP bglH, inactive: minimal rich_glucose}
  - {why: Mannitol, genes: mtlA mtlD, inactive: minimal rich_glucose}
  - {why: Maltose and maltodextrins, genes: malA malP mdxE mdxF, inactive: minimal}
  - {why: Trehalose and sucrose, genes: treP treA sacP sacA, inactive: minimal}
  - {why: Arginine use, genes: rocA rocB rocC, inactive: minimal}
  - {why: Xanthine, genes: pucA pucC pucD pucE, inactive: minimal rich}
  # Sporulation.
  - {why: Sigma E channel, genes: spoIIIAC spoIIIAF spoIIIAH, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma E, genes: spoIIP spoIVFA spoIVFB spoVK, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma E, genes: spmA cotJC asnO prkA, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma E metabolism, genes: glgB glgC mmgA mmgB, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma E germination, genes: cwlJ gerQ gerM, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma F, genes: rsfA lonB dacF, active: mother_cell_early, inactive: rich minimal}
  - {why: Sigma G small proteins, genes: sspH sspI sspJ sspN tlp, active: forespore_late, inactive: rich minimal}
  - {why: Sigma G receptors, genes: gerAA gerAB gerKA gerBB, active: forespore_late, inactive: rich minimal}
  - {why: Sigma G, genes: spoVAB spoVAF ypeB yhcN pdaA, active: forespore_late, inactive: rich minimal}
  - {why: Sigma K coat, genes: cotC cotM cotT cotV cotW, active: mother_cell_late, inactive: rich minimal}
  - {why: Sigma K crust, genes: cgeA cgeB spsB spsG spsJ, active: mother_cell_late, inactive: rich minimal}
  - {why: Sigma K, genes: gerPB gerPE spoVFB cwlC oxdD, active: mother_cell_late, inactive: rich minimal}
  # Switched by the medium.
  - {why: Competence, genes: comGC comGF comFC comEC ssbB dprA, active: competent, inactive: rich}
  - {why: Teichuronic acid and phosphate uptake, genes: tuaC tuaF tuaG pstBB, active: phosphate_poor, inactive: rich phosphate_rich}
  - {why: Phosphate scavenging, genes: tatCD phoP, active: phosphate_poor}
  - {why: Nitrate and nitrite reduction, genes: narI narJ nasE, active: nitrate, inactive: glucose_only}
  - {why: Low oxygen, genes: cydB cydC fnr, active: anaerobic}
  - {why: Fructose, genes: fruR, active: fructose}
  - {why: Gluconate, genes: gntR, active: gluconate, inactive: glucose_only}
  - {why: Acetoin use, genes: acoL, active: glucose_gone, inactive: minimal rich_glucose}
  - {why: General stress, genes: ydaP yflT csbD bmrU ysnF, active: stressed}
  - {why: Heat shock, genes: clpP grpE mcsB hrcA, active: heat}
  - {why: DNA damage, genes: yneB uvrA lexA yhaO, active: mitomycin}
  - {why: Peroxide, genes: ahpF, active: peroxide}
  - {why: Glycine betaine uptake, genes: opuAA opuAB opuD, active: salty}
  - {why: Nitrogen scavenging, genes: nasC ureB ureC, inactive: rich}
