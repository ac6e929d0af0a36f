# Written by `chilpan translations --accept`. Commit it.
format: 1

"backpropagation.md#9-backpropagation-by-hand": en=c57cf9867b ko=f6fb8d479a

"backpropagation.md#graph": en=4d5f4ee9c5 ko=9f57e2a07f

"backpropagation.md#chain-rule": en=05a688b13f ko=a44441e543

"backpropagation.md#backward-pass": en=159d9cf43f ko=110e440e43

"backpropagation.md#two-units": en=7014bbbeaf ko=10e16118ce

"backpropagation.md#outer": en=13bcdb80d8 ko=288ab58afa

"backpropagation.md#paths": en=926fe50d1f ko=4150644651

"backpropagation.md#numpy": en=9df52867f0 ko=cede253b3d

"backpropagation.md#check": en=ecf2ac4d3d ko=75c16935d0

"backpropagation.md#train": en=660e1b044d ko=5444af2773

"backpropagation.md#mistake": en=cc968c3a2f ko=d09af3dedd

"backpropagation.md#recap": en=7ac6be13be ko=fe2465e1ee

"backpropagation.md#quiz": en=5c956974cb ko=5c562431ef

"backpropagation.md#exercises": en=814e5c08f3 ko=dde27ca2eb

"beyond-accuracy.md#12-beyond-accuracy": en=8495b92e86 ko=d6137e2820

"beyond-accuracy.md#accuracy": en=a6255d0263 ko=f8c8af9c01

"beyond-accuracy.md#threshold": en=127e5cbfab ko=c90293df5f

"beyond-accuracy.md#roc": en=3bdca5b6d8 ko=19b21ef74c

"beyond-accuracy.md#rare": en=310027d5e9 ko=ad75a80ae8

"beyond-accuracy.md#price": en=77519c7c9b ko=514b26a4be

"beyond-accuracy.md#calibration": en=e964fe9d4b ko=ae76c122e1

"beyond-accuracy.md#mistake": en=0268198b8f ko=12364cbd50

"beyond-accuracy.md#check": en=c9447be597 ko=21f77907f9

"beyond-accuracy.md#recap": en=5da8ebfd12 ko=d28b362840

"beyond-accuracy.md#quiz": en=eab108a607 ko=d34a817a7d

"beyond-accuracy.md#exercises": en=2f8bf6e2da ko=505688eb2e

"breast-cancer.md#11-breast-cancer-a-metric-and-a-training-loop": en=e3cab2ede6 ko=ca9aa46504

"breast-cancer.md#batches": en=89cef6d8a2 ko=72e5f171a8

"breast-cancer.md#model": en=91ec2eb4c8 ko=0e21ac658a

"breast-cancer.md#plain": en=7df86dcd34 ko=baf17d4d1a

"breast-cancer.md#outcomes": en=d903b15098 ko=dda81158bd

"breast-cancer.md#f1": en=913d340f90 ko=dc960df34b

"breast-cancer.md#metric": en=2d2e7279cf ko=cb5939f9ef

"breast-cancer.md#loop": en=3fe5444d69 ko=3f514913f3

"breast-cancer.md#mistake": en=ec532a45bb ko=f6c5f4942b

"breast-cancer.md#test": en=b11a13fcdb ko=9b05ad46b2

"breast-cancer.md#recap": en=07b81e8579 ko=1d4c69987b

"breast-cancer.md#quiz": en=b3bd31085e ko=ac6feb666b

"breast-cancer.md#exercises": en=979f773bb3 ko=ec16d24c00

"cancer-data.md#10-breast-cancer-preparing-the-data": en=7d1ba46828 ko=033cabe599

"cancer-data.md#fetch": en=6778314bdb ko=72223c02c0

"cancer-data.md#load": en=253fda137f ko=0c19916a43

"cancer-data.md#clean": en=df51e3192f ko=08b6069511

"cancer-data.md#look": en=94b4d54997 ko=17dfaa5057

"cancer-data.md#split": en=b51bc9a844 ko=6f9555efe5

"cancer-data.md#standardize": en=7cf8df0fce ko=4dca6058ef

"cancer-data.md#typical": en=e28eaaead1 ko=fb894f8d31

"cancer-data.md#mistake": en=95653b9203 ko=6c5753c968

"cancer-data.md#check": en=a07020aed0 ko=22dc9f0490

"cancer-data.md#recap": en=c6e7dbe416 ko=cfc20c5638

"cancer-data.md#quiz": en=f88e433410 ko=b7bbc1a2de

"cancer-data.md#exercises": en=6e62fd1187 ko=864cba285e

"clustering.md#18-without-labels": en=482e0c5564 ko=2eed61b242

"clustering.md#distance": en=32f685e1b2 ko=fd21587995

"clustering.md#k-means": en=54ff8bb7c0 ko=935778fb4a

"clustering.md#restarts": en=34057ae432 ko=f79e5f1fb7

"clustering.md#mistake": en=35863531ab ko=0fc7f775fb

"clustering.md#elbow": en=8ab4149ba3 ko=b677932c4b

"clustering.md#pca": en=645c0666e7 ko=589e709134

"clustering.md#map": en=261f30659b ko=901056457d

"clustering.md#recap": en=c2f67227d6 ko=d55be8322f

"clustering.md#next": en=a8f7349da2 ko=d154e24956

"clustering.md#quiz": en=a482c81759 ko=d6770ba4cb

"clustering.md#exercises": en=838893882e ko=55db7b8d81

"convolutions.md#16-convolutions": en=4e4094c99f ko=acbfcbd0cc

"convolutions.md#ground": en=0218b0ab85 ko=6be6be48bf

"convolutions.md#dense": en=95a310c729 ko=b6122bd6d0

"convolutions.md#convolution": en=0487e3d404 ko=b667b6908c

"convolutions.md#by-hand": en=83869e8647 ko=9bc2cb0e5a

"convolutions.md#pooling": en=a15449f788 ko=e3bdca80c1

"convolutions.md#layer": en=b46204a757 ko=11c345f9c6

"convolutions.md#keras": en=1bde43374e ko=3fa0895823

"convolutions.md#check": en=e51cbc3748 ko=917fa4938b

"convolutions.md#rival": en=bf737b56ad ko=04c24297fd

"convolutions.md#mistake": en=78ca784555 ko=e725963bf6

"convolutions.md#recap": en=0b6b4514e7 ko=ef7221ad57

"convolutions.md#quiz": en=ee3f8c026b ko=98708095e8

"convolutions.md#exercises": en=c289984859 ko=4385be5d31

"digits.md#15-a-project-handwritten-digits": en=172ebf9f61 ko=be02224917

"digits.md#data": en=e11cf3eb69 ko=259f030edc

"digits.md#mistake": en=bdae36fe09 ko=f3bbd92fed

"digits.md#baselines": en=7a5abe5aeb ko=a75debcaf7

"digits.md#fit": en=324312c617 ko=b7082fddb7

"digits.md#weights": en=ae94e30660 ko=908e80e2fe

"digits.md#errors": en=3b6d44189f ko=2d66282fea

"digits.md#test": en=2297bf4c0a ko=c4d32eb218

"digits.md#writers": en=2a877e731c ko=442f053fc0

"digits.md#project": en=c2a14124fa ko=4e7a655fa9

"digits.md#recap": en=8ed8e78804 ko=6042b48e3d

"digits.md#quiz": en=c314a64647 ko=84d95acdb2

"digits.md#exercises": en=7f7d1be901 ko=67127ed098

"getting-started.md#getting-started": en=52bc5e9673 ko=e2fde87dad

"getting-started.md#page": en=cf6b414078 ko=25303a6b5d

"getting-started.md#copy": en=f1476abd2a ko=2fbeca9474

"getting-started.md#solve": en=f556f7d831 ko=f74da99459

"getting-started.md#notebook": en=a7f12c45a6 ko=e092876aa6

"getting-started.md#clone": en=4c6637a9e6 ko=7712926710

"getting-started.md#numpy": en=58dedcd032 ko=723c066363

"getting-started.md#arrays": en=f0adf8496b ko=67d6c374b2

"getting-started.md#indexing": en=2a6a830cdc ko=15bf18baae

"getting-started.md#axis": en=985210237b ko=00278a38fb

"getting-started.md#broadcasting": en=959dd9953a ko=313117c8ba

"getting-started.md#matmul": en=48ec016e28 ko=08f173b653

"getting-started.md#seeds": en=d04a905521 ko=5a20db766b

"getting-started.md#exercises": en=065bf1d2dd ko=a8c6e6ad14

"glossary.md#glossary": en=51f41d1795 ko=252e11b77b

"glossary.md#data": en=3f0cd8090a ko=bd499a9f07

"glossary.md#models": en=80598bacbb ko=49951935f1

"glossary.md#training": en=1b2a32005e ko=5e9bfd10f1

"glossary.md#evaluation": en=efd6c49a01 ko=dd389d4d17

"glossary.md#traps": en=414847a614 ko=ca645a9886

"gradients.md#3-gradients-which-way-is-down": en=7878b842c7 ko=bd1fce6d62

"gradients.md#derivative": en=5ec4217888 ko=17187e5eb4

"gradients.md#cost": en=8c22b74d9b ko=3216690ca8

"gradients.md#gradient": en=a08c92bce4 ko=3d9b4fd5f7

"gradients.md#finite-differences": en=75bb8d0cca ko=7c3919301a

"gradients.md#by-hand": en=403d1a53cc ko=2e760ca257

"gradients.md#descent": en=4f58a4121b ko=cad8525362

"gradients.md#learning-rate": en=b8efc0a858 ko=2652f81380

"gradients.md#tape": en=916477b72d ko=21b8f1d059

"gradients.md#mistake": en=22d1ce4e70 ko=a03c4f68df

"gradients.md#recap": en=8f8a2186d6 ko=61f1097c5a

"gradients.md#quiz": en=0fe2d3f878 ko=317f05abae

"gradients.md#exercises": en=1c58c67852 ko=97c8890912

"guide/architecture.md#architecture": en=604d42fcda ko=a61d1238a2

"guide/architecture.md#directive": en=19b60c3043 ko=03a27240ef

"guide/architecture.md#edit": en=c8e91de6ea ko=523b519675

"guide/architecture.md#terms": en=78dda878cd ko=8f24aa73d3

"guide/architecture.md#inputs": en=2869a435c0 ko=678ed1cdae

"guide/architecture.md#chapters": en=6134923ecb ko=830079f304

"guide/architecture.md#frozen": en=7284c567de ko=28c601fe3f

"guide/architecture.md#practice": en=2e3c2cca30 ko=024768cfd7

"guide/architecture.md#slides": en=481332ec78 ko=a1126bf90f

"guide/architecture.md#processes": en=7c73bb2f38 ko=0ce4acf37e

"guide/architecture.md#mkdocs": en=6e1efd38fe ko=52b1348b6a

"guide/architecture.md#patches": en=c3c0fac8fe ko=2c23a111da

"guide/exercises.md#exercises-and-quizzes": en=8776e6e2a7 ko=94c984cf12

"guide/exercises.md#exercise": en=d25a4a7dce ko=1aa2033e0d

"guide/exercises.md#in-page": en=c244767b72 ko=d6453fd355

"guide/exercises.md#examples": en=27488e34b1 ko=e8de145a3a

"guide/exercises.md#values": en=edf6af1368 ko=2850f57ecc

"guide/exercises.md#checker": en=620af438ee ko=493bd6d867

"guide/exercises.md#withhold": en=f1926d4649 ko=5dbd6d12bc

"guide/exercises.md#marks": en=37390257d5 ko=414de1e230

"guide/exercises.md#quiz": en=3932d112bb ko=e023e0c78f

"guide/first-lesson.md#your-first-lesson": en=8b88af84e4 ko=987928c38d

"guide/first-lesson.md#start": en=aa0b15bc3c ko=d6f74c9e83

"guide/first-lesson.md#code": en=9ebfbe6659 ko=70d2cfc8a4

"guide/first-lesson.md#page": en=bd85f8211a ko=24db48a1f8

"guide/first-lesson.md#translate": en=02e82e1813 ko=a475b6305b

"guide/first-lesson.md#build": en=237c2cbed1 ko=8ba3de8936

"guide/freezing.md#freezing-a-page": en=45012d489a ko=9976d78c52

"guide/freezing.md#as-saved": en=1e5b0237e0 ko=a01f162241

"guide/freezing.md#edits": en=00c5102fb6 ko=68dcf033d6

"guide/freezing.md#format": en=865acb6bfb ko=bf0f161f7d

"guide/importing.md#importing-a-notebook": en=ad9913d0e0 ko=07535f3b5e

"guide/importing.md#import": en=fc78182103 ko=d76ced7e1b

"guide/importing.md#course": en=3d3d55c652 ko=d284cf5fb8

"guide/importing.md#cells": en=8559742eab ko=bbfadd8943

"guide/importing.md#functions": en=4ac6dc4042 ko=5720baa017

"guide/importing.md#translate": en=a938d129fa ko=84932eadfe

"guide/markup.md#markup-in-notebooks": en=ebe9e099f8 ko=e173c9eccb

"guide/markup.md#myst": en=212b4be78b ko=b66038dfb6

"guide/markup.md#quarto": en=3c0bb2da42 ko=8a3792eecf

"guide/markup.md#links": en=989e5612de ko=dcd717d108

"guide/notebooks.md#bring-your-course": en=38eb788fa9 ko=53079a5604

"guide/notebooks.md#pages": en=cf3b5f79ca ko=d45d0f85c7

"guide/notebooks.md#running": en=295f402151 ko=cbd7a8ce09

"guide/notebooks.md#share": en=7211f78de9 ko=4602981fd6

"guide/notebooks.md#translating": en=81f62b33b2 ko=2ac4c8f6f4

"guide/outputs.md#outputs": en=54b9ec82df ko=767e23a1dd

"guide/outputs.md#kinds": en=d53722d843 ko=d1dccde582

"guide/outputs.md#html": en=4fc5d92674 ko=bbd5b425c9

"guide/outputs.md#files": en=67b923108d ko=dcc727bf41

"guide/outputs.md#display": en=dbea91a2d1 ko=65a27ceb01

"guide/outputs.md#charts": en=52be91462d ko=78ab8d83b1

"guide/performance.md#performance": en=6ef64c2608 ko=529c76a2e4

"guide/performance.md#course": en=3da35104af ko=3caa073d31

"guide/performance.md#loop": en=fbff10f493 ko=8646ffe28c

"guide/performance.md#scale": en=0ae89c67bd ko=93b14f8b48

"guide/publishing.md#publishing": en=5546f2c7d6 ko=7235e20020

"guide/publishing.md#pages": en=409806509c ko=49bc761e5d

"guide/publishing.md#share": en=077b3e911b ko=6d3271ddd3

"guide/publishing.md#notebooks": en=7db241e69e ko=df431adbe6

"guide/publishing.md#colab": en=fc89b04423 ko=0bc6b84eb3

"guide/publishing.md#search": en=61558435d8 ko=ae0e82e831

"guide/publishing.md#plugins": en=bff68e401f ko=34dfce7308

"guide/publishing.md#hosts": en=06bbc02f7c ko=7efe3dcbb2

"guide/reference.md#reference": en=7a7726ccd4 ko=47523edace

"guide/reference.md#options": en=f736841e40 ko=55049c63b7

"guide/reference.md#verbs": en=312e1ef32a ko=a5d825efa0

"guide/reference.md#running": en=15fd3f753c ko=0e890f6245

"guide/reference.md#kept": en=8be442d7ea ko=7a78e792d2

"guide/reference.md#serve": en=53554b04a0 ko=d763fc1e82

"guide/reference.md#commands": en=5eae9c569e ko=2134b887a2

"guide/reference.md#limits": en=9a8c22b3fc ko=94bedc4484

"guide/slides.md#slides": en=c803ac88eb ko=1b9ff4d3cb

"guide/slides.md#content": en=5107b5b148 ko=bf9bc9e966

"guide/slides.md#lecture": en=9618c53c67 ko=a0ad80ad86

"guide/slides.md#notebooks": en=d4ff194213 ko=0bd71e2574

"guide/textbook.md#equations-figures-and-print": en=fdf92dacea ko=d361aa9616

"guide/textbook.md#equations": en=e8deac0a07 ko=9fb89ebbae

"guide/textbook.md#macros": en=b5894e2eb2 ko=d9e77b402a

"guide/textbook.md#figures": en=23eb261da3 ko=9da2032e27

"guide/textbook.md#labels": en=acd25cf51a ko=5bd4aa8897

"guide/textbook.md#dark": en=75496e8f0f ko=da25d57b62

"guide/textbook.md#print": en=2557c13fb9 ko=0ed094160b

"guide/translating.md#translating": en=91b8b3ca94 ko=21ffbda512

"guide/translating.md#labels": en=f26da2b1aa ko=d516e16fa7

"guide/translating.md#in-step": en=86d557d168 ko=a42ba635bc

"hidden-layers.md#8-why-hidden-layers": en=e710d402a3 ko=34d236b22c

"hidden-layers.md#circles": en=ff327a240a ko=41e52a2be9

"hidden-layers.md#relu": en=69e5e767af ko=2eeec6653b

"hidden-layers.md#network": en=deec67e19c ko=fb13994eaf

"hidden-layers.md#by-hand": en=276a1e0c72 ko=1dfd5afa99

"hidden-layers.md#training": en=56f9962e57 ko=55a18d5827

"hidden-layers.md#units": en=55bdd7a901 ko=c6147fb058

"hidden-layers.md#mistake": en=55fc24a350 ko=336a8dadd9

"hidden-layers.md#check": en=6625cca225 ko=44b521da9d

"hidden-layers.md#recap": en=e8ff85193c ko=c0bb0124cb

"hidden-layers.md#quiz": en=7f084332cc ko=e814778de6

"hidden-layers.md#exercises": en=1dd1bb4ea1 ko=2f2aea0c81

"index.md#machine-learning-by-hand": en=4ac9cc1098 ko=1353f1bad5

"index.md#before": en=75c37129ef ko=a7fda00cb8

"index.md#part-1": en=5b5e560fce ko=859614442f

"index.md#part-2": en=eae0ebc0db ko=966e3373c8

"index.md#part-3": en=87c5db3788 ko=f2102e7a95

"index.md#part-4": en=5dc9fea223 ko=426bc2fef7

"iris.md#4-three-irises-one-against-all": en=ceb634258d ko=4473799a2e

"iris.md#data": en=f8a66f8de0 ko=c0797d9002

"iris.md#split": en=ab837a1e9e ko=816f38bd6c

"iris.md#shapes": en=5bbbd56149 ko=f48c820f61

"iris.md#standardize": en=56b5180882 ko=dc8a1bb801

"iris.md#hypothesis": en=1e07e5d59b ko=647818e35d

"iris.md#cost": en=3d06068998 ko=f039f310d6

"iris.md#predict": en=4c60025427 ko=f53aa1a41f

"iris.md#loop": en=3a66744745 ko=ea6137f251

"iris.md#tf-function": en=756db01b59 ko=2644aa8ffb

"iris.md#optimizers": en=5a58768fe9 ko=b531d911ee

"iris.md#regions": en=6834e848fc ko=a9eefee4d3

"iris.md#library": en=451ae6257b ko=5f80af8adf

"iris.md#seed": en=ac43505702 ko=345ca018ee

"iris.md#recap": en=f4ab4b48e2 ko=2f5829dafb

"iris.md#quiz": en=1278d86897 ko=a7b46d44f2

"iris.md#exercises": en=bcf2f6b0a7 ko=9198bc42d6

"linear-regression.md#1-kinds-of-learning-and-linear-regression": en=5f9d81390f ko=13b1fe6300

"linear-regression.md#kinds": en=4a71f32ea4 ko=af0e9e9962

"linear-regression.md#data": en=a4b7ecc75f ko=195484dedc

"linear-regression.md#split": en=f5873e28cf ko=60a8d719b8

"linear-regression.md#plot": en=4a2f586407 ko=36a54516b9

"linear-regression.md#baseline": en=37127b8f9a ko=ec56f07f8c

"linear-regression.md#line": en=67347a4858 ko=a0c627c15c

"linear-regression.md#fit": en=3af728a5ac ko=a887abeed8

"linear-regression.md#test": en=ba3561de25 ko=0355eff256

"linear-regression.md#mistake": en=03277427d3 ko=499166e994

"linear-regression.md#check": en=0a05e841f8 ko=9103306884

"linear-regression.md#features": en=d212233ff4 ko=6a6a450516

"linear-regression.md#recap": en=d0bad4c482 ko=88bdb344e8

"linear-regression.md#quiz": en=a14e68dabe ko=8882f81451

"linear-regression.md#exercises": en=cee01d9738 ko=edbb30e636

"nan-loss.md#5-why-the-cost-became-nan": en=c71b78119b ko=cafbca2768

"nan-loss.md#scene": en=9337b437f3 ko=e3952459b0

"nan-loss.md#overshooting": en=a73e6a3d88 ko=2300da9941

"nan-loss.md#culprit": en=5a73f12287 ko=490391070c

"nan-loss.md#float32": en=b2565b035e ko=c65889ca4a

"nan-loss.md#patches": en=96f7a33f59 ko=07ed4023fc

"nan-loss.md#clip": en=083875f03a ko=3bac5293e7

"nan-loss.md#epsilon": en=15a767c916 ko=7b6a8771f8

"nan-loss.md#delays": en=ec16930850 ko=5aa523bc49

"nan-loss.md#cure": en=ba4e71a035 ko=92cc260376

"nan-loss.md#recap": en=2489b0061b ko=188b89b51c

"nan-loss.md#quiz": en=195b6b2add ko=da671c3d6f

"nan-loss.md#exercises": en=9b254785c9 ko=33e192f814

"optimizers.md#7-optimizers-better-ways-down": en=0de8882b24 ko=576c7b3e7e

"optimizers.md#sgd": en=9e72eb40bd ko=891480aa6c

"optimizers.md#batches": en=b2f0a7d18e ko=865a3ca7d6

"optimizers.md#mistake": en=97345e3d2a ko=dbb3e7c3d5

"optimizers.md#momentum": en=c35e47c737 ko=9e84f8a12f

"optimizers.md#rmsprop": en=b7beb86214 ko=3e2d373126

"optimizers.md#adam": en=193fa526fe ko=a076d78693

"optimizers.md#race": en=b769889697 ko=9b016b62e5

"optimizers.md#keras": en=76b3475e19 ko=95807e2d79

"optimizers.md#iris": en=63a638c654 ko=f0cf33413f

"optimizers.md#recap": en=70949f224f ko=9ed2c030cd

"optimizers.md#quiz": en=5dddd8a6e3 ko=474914d2b8

"optimizers.md#exercises": en=149b8cbff6 ko=7e47d76739

"overfitting.md#14-when-to-stop": en=d573b0732c ko=80effc9341

"overfitting.md#overfitting": en=d3f73c5b28 ko=d8f14f4cd1

"overfitting.md#learning-curve": en=01b868f5b6 ko=6395534d6e

"overfitting.md#loop": en=e4aec454d5 ko=ef6eb6b14c

"overfitting.md#too-long": en=ca2d50a60b ko=34ff9ad023

"overfitting.md#confidence": en=732422671d ko=5bfb1ca8e8

"overfitting.md#penalty": en=f4a816adc5 ko=35a35ffb0e

"overfitting.md#early-stopping": en=13cb7c8890 ko=249a25abe3

"overfitting.md#test": en=81a0f301a1 ko=e7e6d2cfbc

"overfitting.md#fit": en=e9ee5bcb58 ko=4d70edbd7d

"overfitting.md#mistake": en=b04e434b6b ko=fcb7fb0005

"overfitting.md#recap": en=3c2ae861f7 ko=4cf414231b

"overfitting.md#quiz": en=1ba62f0b96 ko=46e48c7844

"overfitting.md#exercises": en=76e59b5c5a ko=5b86e54c2d

"probability.md#2-from-a-line-to-a-probability": en=7e7935262d ko=d6acc005c4

"probability.md#data": en=9292b29b7a ko=202c1db9ca

"probability.md#line": en=6979eb60b6 ko=8d413e5e80

"probability.md#sigmoid": en=0373715c34 ko=ab34d6315e

"probability.md#boundary": en=8ff47b16bf ko=30df272357

"probability.md#cost": en=5b11d37192 ko=daf44247f2

"probability.md#squared-error": en=954c63996e ko=6dc6e5473f

"probability.md#search": en=f9dde1c347 ko=4fec2d0df3

"probability.md#mistake": en=3140c4d3ee ko=617fbb3cc2

"probability.md#check": en=b0d0a67ead ko=c5dbcc90be

"probability.md#recap": en=25262f69c1 ko=664adcdfa9

"probability.md#quiz": en=ee416e2196 ko=36350d0e9e

"probability.md#exercises": en=e54c4587b0 ko=b840261f26

"softmax.md#6-softmax-classes-that-compete": en=390b09bf72 ko=6c638f3eda

"softmax.md#problem": en=e4bc1b2f8a ko=1870c95a06

"softmax.md#softmax": en=719662ec0f ko=87d5d325d1

"softmax.md#stable": en=d336dcad4c ko=5c3de024bd

"softmax.md#cost": en=de7a6cada3 ko=4059ea1160

"softmax.md#train": en=ba2b2419b3 ko=52853dd8b8

"softmax.md#accuracy": en=043f948a38 ko=f5073372ec

"softmax.md#twice": en=91d8e6a678 ko=f4ab131444

"softmax.md#library": en=ad04709911 ko=62f45fb277

"softmax.md#recap": en=a92643d79e ko=b7dd14ea15

"softmax.md#quiz": en=29c666ea8b ko=53083728b0

"softmax.md#exercises": en=d4a2450ccc ko=652f6a67fb

"teaching.md#a-plan-for-fifteen-weeks": en=99f6374f8e ko=3076f5f99c

"teaching.md#week": en=c46d261193 ko=322e9d6a9a

"teaching.md#marks": en=5eb369fd6d ko=d0d0d794b8

"teaching.md#shorter": en=345a2aa349 ko=04ba1026fb

"trees.md#17-trees-and-forests": en=1af24a042f ko=b00e0164f9

"trees.md#data": en=b70925d033 ko=fff704dc90

"trees.md#impurity": en=016f964420 ko=431bfb986e

"trees.md#grow": en=2747e9517b ko=9cdd30d3fa

"trees.md#depth": en=2e0ac79c8d ko=c6aa0bb962

"trees.md#forest": en=c5419de9ee ko=f9b57f69ec

"trees.md#categories": en=156b4dad00 ko=9b2449d944

"trees.md#mistake": en=157b68c133 ko=fe08505b04

"trees.md#search": en=49e2ef28fe ko=767bb63255

"trees.md#recap": en=fcfb261680 ko=24b5af2e2c

"trees.md#quiz": en=20b7c85800 ko=8dcfe4b2c6

"trees.md#exercises": en=4f1a151f5b ko=02fdeeafdd

"uncertainty.md#13-how-sure-is-97": en=195e174cfe ko=a363ef3d5f

"uncertainty.md#learners": en=09a291f523 ko=6cf3e5b50a

"uncertainty.md#splits": en=f0bdd74315 ko=700621039b

"uncertainty.md#compare": en=a26e504296 ko=e455fb8346

"uncertainty.md#interval": en=e883009dcb ko=754b6fc02c

"uncertainty.md#cross-validation": en=c5eed3e28f ko=56d0d4b327

"uncertainty.md#twins": en=49ee0067de ko=cb9c16450c

"uncertainty.md#mistake": en=0c4e0201cd ko=46daf506a0

"uncertainty.md#recap": en=62ae3464c0 ko=b2863f4b17

"uncertainty.md#quiz": en=fc28e8ed80 ko=b544c1729d

"uncertainty.md#exercises": en=b51d27d0fa ko=1f16991949
