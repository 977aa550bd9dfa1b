# How much more or less often than its clues suggest a word goes from an abstract into the title, as log-odds.
# The words are stems (see words.py). They were fitted together with the weights for words in weights.yml.

"1.5": >-
  adaptiv anomal assembl asynchr awar backdoo bandit bayesia biomedi cach caption certifi cloud cooper debias deblurr
  detect dextero dialogu diffus discour distill earl egocent embodi emot equivar federat forecas hierarc hypersp increme
  inpaint lingual locomot minimax mitigat monocul multimo multita music pac pars pca pedestr person photome plann privat
  roll segment semi ser shot slam stereo strongl submodu summari super surve teach tensor track unsuper walk wassers
  weakl wild
"1.0": >-
  activ adapt adversa affin algebra alignme analog anneal asymmet attack attenti auditor autoreg bay bert bi bidirec
  blind book boolean boost bootstr bottlen calibr cascad causal chines co collabo commons complia composi compres concav
  consens context continu contras coopera coordin corefer cros crowd crowdso curricu curvatu dail decentr decompo
  decoupl deep deforma delay denois dialog discove disenta distant dual dynamic edit effect enhanc enhance ensembl estim
  event explain explan extreme fac facial factori fair fairnes faithfu fast field fisher flow fourier fus gam gan
  gaussia gaz gender gener gibb globall grammat graph guid halluci hamilto heterog holisti hybrid imit imitat impact
  implici imput inclus incompl indoor inducti interpo inverti landsca laplaci learn llm localiz locall logic manifol
  manipul mcmc mesh meta mirror mixtur modular monitor monoton multi multicl multili multiva navig nest nonconv nonpara
  normali onlin optimis ordinal orient orthogo paraphr peer persist persona point primal prior prob process prompt
  propag prun pursuit pyramid quadrup quantiz quest radial rank read recogni recomme regress regular reinfor repla
  resilie restor retriev revisit robust rol rout saf salienc scalabl schedul selecti self sentime separab sgd siames
  sigmoid singl sketch slic sound spars spectra speech spik splitt spoken spuriou stochas subspac substit superpi
  supervi switch symboli synchro syntax synthes tabl tagg think transfe transfo transl transpa transpo trust univers
  unpair variati verific video visuali visuall vot wavelet zero
"0.5": >-
  abstrac acceler act activel adapter afforda aggreg agnosti ai alloc angular anim answer anticip argumen arithme
  articul ask assessm attend attribu augment auto autoenc automat autonom avoidan axi backpro belief bia bilinea bilingu
  biparti blend boltzma brain budget cancer carlo causali centroi choic circuit classif cliqu cloth cluster clutter
  cogniti coheren combin compens compil complet compreh con concurr conform confoun contact contour control convers
  convex correla count counter decod defect defend defens dela delet dens diagnos diction direct directi dirichl disagre
  discret discrim distort diverge diversi divid documen doubl driven dropout drug efficie elicit embeddi embodim emergen
  encodin entailm entit evidenc evolut evoluti evolv exchang excit exempla explici exploit exponen extract extrapo
  extrins factor fak famil feedbac few fidelit filter fitt flat fly forc forest fragmen fre friendl functio gap genetic
  grain graphic grasp group handwri hardnes harmoni health heav help hidden histogr hom hyper identif imbalan imperce
  improv incenti indirec induct inferen instanc instrum integer integr intent interfe interne interpr intrins invaria
  invers iterati joint kernel kl knowled lagrang landmar laplac larg lasso law legal lexical lidar lift linearl lipschi
  logarit logisti loss lstm managem margin market match max mdp media median medical meet members memoriz merg mid min
  mind mix mlp modal model modulat molecul moment monolin mont mot motiv motor multisc mutual mutuall narrati nearl
  network neural neurona newton nlp nonline novelt object occlud occupan od offlin open opin opt optimal optimiz organiz
  paralle pareto partial particl partiti pas patholo perceiv perfect permut photore piecewi planar plug poisson politic
  pos prefere preserv program progres prototy provabl proxima quasi query r radianc randomi rationa reason reconst
  rectifi recurre recursi referr refinem registr reject relu remot removal reparam repeat resolut revis rgb rich ridg
  risk robotic robustn rot salient scann scatter scienti se search select semanti sequent shad shap simpl simulta smooth
  social soft softmax solv sort sparsel spatio spatiot sport stabili steer stream suffici svm symmetr synapti system
  tabular tail tempora text tight tighter tool traffic traject transcr transdu tre trend trick trul truncat uncerta
  unconst underst unifi unify unveil urban utilit velocit versati view virtual visual vocabul voxel vqa weather web whit
  wikiped winner
"-0.5": >-
  abilit absenc absolut abundan accept accepta acces accommo accompa accompl account accumul accurac acquir activat
  acyclic address adequat adjacen adjust adjustm advanc aid alongsi amazon analogo analys analyti annot ap apart appeara
  apply approac appropr arm arra arriv artific assess attain author avenu away ax backbon backgro band begin behav
  behavio believ below benefic benefit bill bird bleu block blurr body br branch breakth bring build burden caltech
  canonic capabil capabl capt car carri categor caus central chang cheap circums circumv citysca classic clean closer
  coars coco codeboo coeffic collect collis combina command common commonl compan compell compos comprom comput compute
  conclud conclus concret confirm consecu constru consump contemp contrad contrar convent convert cop copy corpora corpu
  countr craft creat criteri cub d dat data databas decis decreas dedicat default degre deliver delta demand demonst
  denot depict deplo deploy derivat describ detail deterio devi deviat differ differe digital dimens dimensi directl
  discard discipl discuss diseas displa display distanc distinc disting dl do dominan don door dramati draw drawbac
  dropp dur earlier eas easier easil efficac effort elabora element elimina emerg empiric emplo employ empower encod
  encompa encount english enjoy enlarg enormou entail entir environ episod epoch equ equal equipp erroneo error essenti
  etc ever examin exceed excelle except excessi exhaust existen expens expres extent fals far favor favorab fed feed
  feedfor fewer fil final financ finetun fluent focu form formali former found frac fract frequen front fundame gain
  generat generic glu googl govern greatl grow guideli happen hard hardwar harmful harness heavil her heurist highest
  highlig hilbert hinder horizon hour hug hundred hypothe ideal identic ignor ii ill illustr immedia impl implic impos
  impract incorpo incorre incurr inde indepen induc ineffic infeasi infer inferio inform ingredi initiat inner innov
  innovat insert instant integra intelli interme interna intract intrica isolat iterat judgmen justif justifi keep
  keypoin kind kinemat kitti kullbac labor largel larger last latest learnt len length li likelih liv loc localit log
  longer los lot mainl mainstr manag manifes manuall massiv mathbb mathcal maximal maximum meanwhi measur medium member
  mention merit mill mimic minimis minimum minor minut mis mislead mistak mnist mod modalit modern modif modul mt
  multidi narrow negativ negligi net neurosc never neverth newl next nin nn not np numeric numerou observa obviou occurr
  off offer omega operato optima optimum other otherwi outcom outlin outstan overhea ow pag pair par paradig paramet
  parent partit past patient pay percent pipelin planner platfor player poly poor posit potenti power powerfu practic
  practit precis predefi prelimi prescri prevale primar primari princip priori procedu profess profil prohibi pron proof
  proper proport proven public pur put qualita quer quickl quit rang rapid rapidl rat rating ratio reach realism realist
  realiz recordi reduc relativ releas reliabl remed replac report reposit reprodu request require resembl resort respond
  restric retain return reward richer ris roberta round routin row sacrifi satisfa satisfi scalabi scalar scarcit
  scenari scienc seamles second seem sentenc seriou server servic setting sever shallow shed short shortes showcas
  signal simplic simulat situ slower solel solvabl sometim spac spann spe special specif speedup sqrt squar st stand
  stat static statu step stimulu storag straigh strengt strik strong struggl student subclas subprob subset subtl
  suggest suit supplem surpass suscept systema t tailor tak taken task technic technol tempera term test thank theoret
  theta thoroug thousan tild toda token too top total tr tracker trainab tremend turn twic ubiquit ultimat unclear
  uncover undesir unexplo unif uniform uniqu unit unknown unlabel unprece unrelat unseen unstabl updat usual utteran
  valu vari vary vast vector verif vertic vi violat vital voc want weaker websit wheneve whol wid widespr window wish
  worker wors worst written wrong yield youtub
"-1.0": >-
  abl abov accessi add admit advance advanta affect allevia alon alread amount analyz annotat appear appl applica argu
  aris articl asses assign assumpt atom attempt attract avoid belong besid bottom broader built calcul calcula candida
  captur cardina careful cast certain challen choos chosen cifar class clear client com complic compris concern condit
  conduct configu consequ consum contain content contrib cost crucial cumulat dataset day deal decad definit degrad
  deploym deriv desir devis difficu discus disjoin dp drawn drop emphasi encoura end enforc enough epsilon estimat
  expect expensi experim extensi externa extra fail feasibl finall finding first fl flexibi follow format formul formula
  fram freedom funct get giv gnn gp great greater handl hav hold id idea imagene impleme impress inaccur includ increas
  indicat ing inheren initial input inter interes intuiti involv irrelev item key lack largest latter layer lead learner
  leibler lif likel littl lm lower mad magnitu main major maker manner manual meaning measure method mild mismatc ml
  modific motivat natur need new notabl number objecti occur old ood oper operat overall own parser pascal peopl period
  phenome pixel popular port posteri pro problem promine protoco psychol publicl publish purpos quantit raw reasona
  receiv record refer reg regard regim relat rely remain remarka researc respect reveal rigorou rl run runn sam satisf
  schem scor seed seek seen serv setup shelf simpler siz slow smaller sophist sota sourc specifi sr ssl stag standar
  stimuli stronge sub subject subsequ subtask succes success suffer suitabl summar tackl techniq tend textit tion train
  treat trivial tru truth typical underly us usag useful user usuall valid validat valuabl vanilla variabi variant
  variet vers way widel year
"-1.5": >-
  achiev addit additio adopt aim al appli assum availab becom computa criter current defin depend develop downstr emph
  establi exhibit improve intra issu kg known maintai nod novel obtain origina outperf particu perform plm possibl
  produc promis prov recent recentl requir sett shown studi substan superio target traditi upper used utiliz
"-2.0": >-
  addres allow art cid conside exist introdu paper present previou propos provid result show signifi work
