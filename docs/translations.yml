# Written by `chilpan translations --accept`. Commit it.
format: 1

"backpropagation.md#8-backpropagation-by-hand": en=56dbcb493b ko=6e851cd3cd

"backpropagation.md#graph": en=4d5f4ee9c5 ko=9f57e2a07f

"backpropagation.md#chain-rule": en=3ec1c3420d ko=d03abfa270

"backpropagation.md#backward-pass": en=ff704a3354 ko=63f2d8d950

"backpropagation.md#numpy": en=f7456c3bad ko=fe47a79e48

"backpropagation.md#check": en=d0491f87ee ko=5e6cae1fd2

"backpropagation.md#train": en=fae664ab9d ko=bc6f4cf17b

"backpropagation.md#mistake": en=1c4f780088 ko=ad8e1fc09d

"backpropagation.md#recap": en=14426eae9a ko=fa5219cd8e

"backpropagation.md#quiz": en=5c956974cb ko=5c562431ef

"backpropagation.md#exercises": en=814e5c08f3 ko=dde27ca2eb

"beyond-accuracy.md#11-beyond-accuracy": en=bc44c71dcd ko=b2424a31f4

"beyond-accuracy.md#accuracy": en=998363eed4 ko=f5730e483e

"beyond-accuracy.md#threshold": en=127e5cbfab ko=c90293df5f

"beyond-accuracy.md#roc": en=3bdca5b6d8 ko=19b21ef74c

"beyond-accuracy.md#rare": en=d832a26c60 ko=cf84024193

"beyond-accuracy.md#price": en=308c449526 ko=beab78e3ff

"beyond-accuracy.md#calibration": en=d629948322 ko=3c842f1506

"beyond-accuracy.md#mistake": en=0268198b8f ko=12364cbd50

"beyond-accuracy.md#check": en=c9447be597 ko=21f77907f9

"beyond-accuracy.md#recap": en=5da8ebfd12 ko=d28b362840

"beyond-accuracy.md#quiz": en=eab108a607 ko=d34a817a7d

"beyond-accuracy.md#exercises": en=2f8bf6e2da ko=32c0fa0866

"breast-cancer.md#10-breast-cancer-a-metric-and-a-training-loop": en=fc4818f6cc ko=362783b313

"breast-cancer.md#batches": en=5e3de02742 ko=051a9804b6

"breast-cancer.md#model": en=91ec2eb4c8 ko=0173f4732c

"breast-cancer.md#plain": en=7df86dcd34 ko=baf17d4d1a

"breast-cancer.md#outcomes": en=1fb6c5e6d5 ko=d8e52e13a4

"breast-cancer.md#f1": en=be75fc78fd ko=7596c2034e

"breast-cancer.md#loop": en=a48dbe76de ko=67ade3db92

"breast-cancer.md#mistake": en=ec532a45bb ko=f6c5f4942b

"breast-cancer.md#test": en=50eb4bf363 ko=ff0ee72177

"breast-cancer.md#recap": en=07b81e8579 ko=1d4c69987b

"breast-cancer.md#quiz": en=b3bd31085e ko=ac6feb666b

"breast-cancer.md#exercises": en=31fcd1b097 ko=2549b4bfb6

"cancer-data.md#9-breast-cancer-preparing-the-data": en=0e6a8be07b ko=669b64e1c0

"cancer-data.md#load": en=cbcf10de01 ko=c38c514047

"cancer-data.md#clean": en=df51e3192f ko=08b6069511

"cancer-data.md#look": en=e8d0f2b1d0 ko=2c1d87eebb

"cancer-data.md#split": en=8a8c1bb8b9 ko=fb17d44fcc

"cancer-data.md#standardize": en=7cf8df0fce ko=4dca6058ef

"cancer-data.md#typical": en=a63e5687bb ko=815b71c2fc

"cancer-data.md#mistake": en=95653b9203 ko=6c5753c968

"cancer-data.md#check": en=a07020aed0 ko=22dc9f0490

"cancer-data.md#recap": en=1c60b85328 ko=4ad54f02f0

"cancer-data.md#quiz": en=f88e433410 ko=b7bbc1a2de

"cancer-data.md#exercises": en=d5bde51f3d ko=6f10aaef59

"digits.md#14-a-project-handwritten-digits": en=26ed745fd6 ko=229f9633fd

"digits.md#data": en=e11cf3eb69 ko=259f030edc

"digits.md#mistake": en=1eb5be312a ko=0883a7fe60

"digits.md#baselines": en=7a5abe5aeb ko=4f5788967f

"digits.md#fit": en=2c35615520 ko=aaa456c786

"digits.md#weights": en=9445ece15b ko=b594e89c03

"digits.md#errors": en=192ef5b244 ko=274abc4960

"digits.md#test": en=7071a67e66 ko=e49ccbef7b

"digits.md#writers": en=dff5cb3cdc ko=b6d3ac5616

"digits.md#project": en=1ef5eb74ee ko=413a87571b

"digits.md#recap": en=486c1efde3 ko=7f3ed00ed0

"digits.md#quiz": en=c314a64647 ko=84d95acdb2

"digits.md#exercises": en=90af906723 ko=176d924b8c

"getting-started.md#getting-started": en=0ca420fe65 ko=9ab2a021df

"getting-started.md#page": en=dbec843478 ko=0051bec42f

"getting-started.md#copy": en=c126d5bbe6 ko=9da556f2cc

"getting-started.md#solve": en=e734365a88 ko=0eef927ee3

"getting-started.md#notebook": en=18286053c8 ko=5892fd1c29

"getting-started.md#clone": en=0b9254ba4a ko=da5293f7d2

"getting-started.md#numpy": en=58dedcd032 ko=723c066363

"getting-started.md#arrays": en=a60ac280a3 ko=e288d3ace6

"getting-started.md#indexing": en=2a6a830cdc ko=15bf18baae

"getting-started.md#axis": en=985210237b ko=00278a38fb

"getting-started.md#broadcasting": en=714300efee ko=60e00d92e4

"getting-started.md#matmul": en=73d6956788 ko=93b24b626f

"getting-started.md#seeds": en=d04a905521 ko=5a20db766b

"getting-started.md#exercises": en=3fde5746f1 ko=13e99229ac

"glossary.md#glossary": en=51f41d1795 ko=252e11b77b

"glossary.md#data": en=25bd664aa0 ko=ff52a418ac

"glossary.md#models": en=6f08a7b217 ko=94303baa25

"glossary.md#training": en=edd5cec4f4 ko=d3708e9e92

"glossary.md#evaluation": en=42e1b95eec ko=55213cc150

"glossary.md#traps": en=414847a614 ko=ca645a9886

"gradients.md#2-gradients-which-way-is-down": en=9026d21ca2 ko=cfd599c9c7

"gradients.md#cost": en=e65bf0ae2f ko=efab267e45

"gradients.md#gradient": en=e6389b6d71 ko=bbd556dedb

"gradients.md#finite-differences": en=78a9ffb2e3 ko=7497166d71

"gradients.md#by-hand": en=9b8a1c5191 ko=696f33d158

"gradients.md#tape": en=42e515a546 ko=191d3b0e1a

"gradients.md#descent": en=6996b534a6 ko=a3ad2c7f70

"gradients.md#learning-rate": en=9994b74bac ko=e8b6d23956

"gradients.md#mistake": en=f1b79d115d ko=d3c0a3db4d

"gradients.md#keras": en=64f0b5d561 ko=346051314f

"gradients.md#tf-function": en=cb6ea57c3e ko=e6eb134b69

"gradients.md#recap": en=4c4be7a093 ko=3c6805d3ee

"gradients.md#quiz": en=0fe2d3f878 ko=317f05abae

"gradients.md#exercises": en=e71bb5cb58 ko=ad1c3b62c2

"guide/architecture.md#architecture": en=604d42fcda ko=a61d1238a2

"guide/architecture.md#directive": en=19b60c3043 ko=03a27240ef

"guide/architecture.md#edit": en=c8e91de6ea ko=523b519675

"guide/architecture.md#terms": en=78dda878cd ko=8f24aa73d3

"guide/architecture.md#inputs": en=2869a435c0 ko=678ed1cdae

"guide/architecture.md#chapters": en=6134923ecb ko=830079f304

"guide/architecture.md#frozen": en=7284c567de ko=28c601fe3f

"guide/architecture.md#practice": en=bbb9ad04f0 ko=b3c57820e0

"guide/architecture.md#processes": en=7c73bb2f38 ko=0ce4acf37e

"guide/architecture.md#mkdocs": en=6e1efd38fe ko=52b1348b6a

"guide/architecture.md#patches": en=b656fdc1e7 ko=08100e0236

"guide/exercises.md#exercises-and-quizzes": en=8776e6e2a7 ko=94c984cf12

"guide/exercises.md#exercise": en=d25a4a7dce ko=1aa2033e0d

"guide/exercises.md#in-page": en=c425b79dce ko=e5d8df108f

"guide/exercises.md#checker": en=620af438ee ko=493bd6d867

"guide/exercises.md#withhold": en=f1926d4649 ko=5dbd6d12bc

"guide/exercises.md#marks": en=37390257d5 ko=414de1e230

"guide/exercises.md#quiz": en=bd627e2c18 ko=7878a20fac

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

"guide/publishing.md#share": en=8edb0dadf8 ko=dd8499eb2e

"guide/publishing.md#notebooks": en=80ef14aa47 ko=61b641923a

"guide/publishing.md#search": en=1dd2c364a3 ko=171f0b4efa

"guide/publishing.md#plugins": en=bff68e401f ko=34dfce7308

"guide/publishing.md#hosts": en=06bbc02f7c ko=7efe3dcbb2

"guide/reference.md#reference": en=7a7726ccd4 ko=47523edace

"guide/reference.md#options": en=f8d014a540 ko=03949eec17

"guide/reference.md#verbs": en=312e1ef32a ko=a5d825efa0

"guide/reference.md#running": en=15fd3f753c ko=0e890f6245

"guide/reference.md#kept": en=8be442d7ea ko=7a78e792d2

"guide/reference.md#serve": en=53554b04a0 ko=d763fc1e82

"guide/reference.md#commands": en=5eae9c569e ko=2134b887a2

"guide/reference.md#limits": en=9a8c22b3fc ko=94bedc4484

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

"hidden-layers.md#7-why-hidden-layers": en=9c2815a2be ko=037aa4b842

"hidden-layers.md#circles": en=2a98eca7d2 ko=b12c9e5a9c

"hidden-layers.md#relu": en=69e5e767af ko=2eeec6653b

"hidden-layers.md#network": en=deec67e19c ko=fb13994eaf

"hidden-layers.md#by-hand": en=276a1e0c72 ko=1dfd5afa99

"hidden-layers.md#training": en=163cead826 ko=1090f2a082

"hidden-layers.md#units": en=ff04dbf067 ko=e83fdfa80a

"hidden-layers.md#mistake": en=20f0d7befe ko=2d6d09dc6a

"hidden-layers.md#check": en=6625cca225 ko=44b521da9d

"hidden-layers.md#recap": en=c4d219eb88 ko=8232a5e2c1

"hidden-layers.md#quiz": en=7f084332cc ko=e814778de6

"hidden-layers.md#exercises": en=1dd1bb4ea1 ko=2f2aea0c81

"index.md#machine-learning-by-hand": en=ceadf4f627 ko=8625404c48

"index.md#before": en=5420a5bfcd ko=e9437e05a5

"index.md#part-1": en=846f5eb15e ko=474a771b1b

"index.md#part-2": en=4f71a8c442 ko=73c06b5513

"index.md#part-3": en=6f0c749929 ko=dd685b6aa9

"iris.md#3-three-irises-one-against-all": en=17859c828b ko=78d0cef3c5

"iris.md#data": en=e343d8aab6 ko=4ccb1b6833

"iris.md#split": en=80310a8cec ko=ced7aa9f0a

"iris.md#shapes": en=5bbbd56149 ko=f48c820f61

"iris.md#standardize": en=5196c932c1 ko=e08c8cceb8

"iris.md#hypothesis": en=4e860b43be ko=3d6a9c268b

"iris.md#cost": en=c1269a4592 ko=5aa2f38a16

"iris.md#predict": en=5136758d7f ko=65b011a06c

"iris.md#loop": en=8d2af29654 ko=47886e9793

"iris.md#optimizers": en=e4f6f376f2 ko=86e609883e

"iris.md#regions": en=6834e848fc ko=e96bb4ea77

"iris.md#library": en=83e811f156 ko=f96c596741

"iris.md#seed": en=f1f2b7341e ko=3eb70fcc5e

"iris.md#recap": en=384483ed1f ko=7682afc9ac

"iris.md#quiz": en=1278d86897 ko=a7b46d44f2

"iris.md#exercises": en=80d83f370e ko=7a0f0ba625

"nan-loss.md#4-why-the-cost-became-nan": en=29c6f6734d ko=afe3e7dc60

"nan-loss.md#scene": en=9337b437f3 ko=e3952459b0

"nan-loss.md#overshooting": en=a73e6a3d88 ko=a85ca9fd87

"nan-loss.md#culprit": en=0f9b4e075c ko=c0639f9849

"nan-loss.md#float32": en=b2565b035e ko=c65889ca4a

"nan-loss.md#patches": en=96f7a33f59 ko=07ed4023fc

"nan-loss.md#clip": en=b40fa6fc23 ko=bc85b5e83d

"nan-loss.md#epsilon": en=15a767c916 ko=7b6a8771f8

"nan-loss.md#delays": en=7451e7a40d ko=0ff168543c

"nan-loss.md#cure": en=a5a615db29 ko=22679fd60b

"nan-loss.md#recap": en=2489b0061b ko=188b89b51c

"nan-loss.md#quiz": en=195b6b2add ko=da671c3d6f

"nan-loss.md#exercises": en=6593fd4f90 ko=5b2e0aa772

"optimizers.md#6-optimizers-better-ways-down": en=2a6fa13811 ko=14e330571e

"optimizers.md#sgd": en=1785b3d586 ko=a7232daf08

"optimizers.md#batches": en=9c68f0f8b2 ko=fa6fcf30f8

"optimizers.md#mistake": en=1d06a0169b ko=3c74fd4303

"optimizers.md#momentum": en=ffd30a3381 ko=72fbb09dba

"optimizers.md#rmsprop": en=b7beb86214 ko=3e2d373126

"optimizers.md#adam": en=b3302ea0b8 ko=8f273ca1d6

"optimizers.md#race": en=8a0ae6e9c0 ko=2c7b562f0c

"optimizers.md#keras": en=6b4973b128 ko=dc23995ba9

"optimizers.md#iris": en=9e81d857b8 ko=083b716619

"optimizers.md#recap": en=e58232838a ko=05ab37c391

"optimizers.md#quiz": en=5dddd8a6e3 ko=474914d2b8

"optimizers.md#exercises": en=149b8cbff6 ko=7e47d76739

"overfitting.md#13-when-to-stop": en=dfd4c6089c ko=56a61d538b

"overfitting.md#overfitting": en=d3f73c5b28 ko=d8f14f4cd1

"overfitting.md#learning-curve": en=01b868f5b6 ko=6395534d6e

"overfitting.md#loop": en=941294f279 ko=b337cb5a43

"overfitting.md#too-long": en=643b2d9b48 ko=a2c12108ab

"overfitting.md#confidence": en=d649f840d1 ko=20bcfca17a

"overfitting.md#penalty": en=f4a816adc5 ko=35a35ffb0e

"overfitting.md#early-stopping": en=79e3d0c12c ko=a2e7064b31

"overfitting.md#test": en=b7afd72f71 ko=af8f5e9805

"overfitting.md#fit": en=264859d4bd ko=928e0debbb

"overfitting.md#mistake": en=b04e434b6b ko=fcb7fb0005

"overfitting.md#recap": en=17e2e5f38f ko=abacc82080

"overfitting.md#quiz": en=1ba62f0b96 ko=46e48c7844

"overfitting.md#exercises": en=76e59b5c5a ko=5b86e54c2d

"probability.md#1-from-a-line-to-a-probability": en=107f75eb79 ko=c45b0b858b

"probability.md#data": en=e4b6ca85b0 ko=fbc63597d9

"probability.md#line": en=7716f02012 ko=7cc6436f44

"probability.md#sigmoid": en=e94605cabd ko=0639cc7761

"probability.md#boundary": en=8ff47b16bf ko=30df272357

"probability.md#cost": en=6314bb4ccb ko=e2a2dceab9

"probability.md#squared-error": en=a2f26bfb63 ko=da21dd8f1a

"probability.md#search": en=4eb1c2b3ed ko=00ffd2cc8c

"probability.md#mistake": en=3140c4d3ee ko=617fbb3cc2

"probability.md#check": en=e364eb91a5 ko=e446d99439

"probability.md#recap": en=754b09bb6e ko=0ccb50e316

"probability.md#quiz": en=ee416e2196 ko=36350d0e9e

"probability.md#exercises": en=a96d8b5709 ko=496d8ef748

"softmax.md#5-softmax-classes-that-compete": en=2f65541bdd ko=c787b24a15

"softmax.md#problem": en=e4bc1b2f8a ko=1870c95a06

"softmax.md#softmax": en=719662ec0f ko=87d5d325d1

"softmax.md#stable": en=5166ebbfcc ko=963844a6c1

"softmax.md#cost": en=bfc80c1d9d ko=355bdb20fd

"softmax.md#train": en=108e2d84f8 ko=bab87445a2

"softmax.md#accuracy": en=594df2fe65 ko=4f327dd18f

"softmax.md#twice": en=91d8e6a678 ko=f4ab131444

"softmax.md#library": en=ad04709911 ko=62f45fb277

"softmax.md#recap": en=d01c028788 ko=5345051555

"softmax.md#quiz": en=29c666ea8b ko=53083728b0

"softmax.md#exercises": en=d4a2450ccc ko=652f6a67fb

"uncertainty.md#12-how-sure-is-97": en=9e0283d051 ko=ca5b400650

"uncertainty.md#learners": en=c8a5b186a8 ko=7094e36a02

"uncertainty.md#splits": en=7def1ed4ae ko=b34ec55930

"uncertainty.md#compare": en=d92f7b5241 ko=3cfee13b39

"uncertainty.md#interval": en=e883009dcb ko=7bf0f1bc8d

"uncertainty.md#cross-validation": en=c5eed3e28f ko=56d0d4b327

"uncertainty.md#twins": en=0811e27f4a ko=588459ccca

"uncertainty.md#mistake": en=dec0c780f0 ko=951876732d

"uncertainty.md#recap": en=9b9bbbcd40 ko=b5055106a0

"uncertainty.md#quiz": en=fc28e8ed80 ko=b544c1729d

"uncertainty.md#exercises": en=b51d27d0fa ko=967bac4758
