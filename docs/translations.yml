# Written by `chilpan translations --accept`. Commit it.
format: 1

"backpropagation.md#9-backpropagation-by-hand": en=0eec53c793 ko=50c48056fa

"backpropagation.md#graph": en=4d5f4ee9c5 ko=9f57e2a07f

"backpropagation.md#chain-rule": en=3ec1c3420d ko=3aa7e475a4

"backpropagation.md#backward-pass": en=ff704a3354 ko=63f2d8d950

"backpropagation.md#numpy": en=f7456c3bad ko=20262193d3

"backpropagation.md#check": en=d0491f87ee ko=5e6cae1fd2

"backpropagation.md#train": en=fae664ab9d ko=bc6f4cf17b

"backpropagation.md#mistake": en=1c4f780088 ko=ad8e1fc09d

"backpropagation.md#recap": en=14426eae9a ko=fa5219cd8e

"backpropagation.md#quiz": en=5c956974cb ko=5c562431ef

"backpropagation.md#exercises": en=814e5c08f3 ko=dde27ca2eb

"beyond-accuracy.md#12-beyond-accuracy": en=89447bc8d7 ko=c0a38a3d34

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

"breast-cancer.md#11-breast-cancer-a-metric-and-a-training-loop": en=d3d5460831 ko=dbb05e1191

"breast-cancer.md#batches": en=5e3de02742 ko=051a9804b6

"breast-cancer.md#model": en=91ec2eb4c8 ko=0e21ac658a

"breast-cancer.md#plain": en=7df86dcd34 ko=baf17d4d1a

"breast-cancer.md#outcomes": en=1fb6c5e6d5 ko=d8e52e13a4

"breast-cancer.md#f1": en=be75fc78fd ko=7596c2034e

"breast-cancer.md#loop": en=a48dbe76de ko=67ade3db92

"breast-cancer.md#mistake": en=ec532a45bb ko=f6c5f4942b

"breast-cancer.md#test": en=a5d009c983 ko=7970390008

"breast-cancer.md#recap": en=07b81e8579 ko=1d4c69987b

"breast-cancer.md#quiz": en=b3bd31085e ko=ac6feb666b

"breast-cancer.md#exercises": en=31fcd1b097 ko=2549b4bfb6

"cancer-data.md#10-breast-cancer-preparing-the-data": en=dafc45e523 ko=aa8522e28e

"cancer-data.md#load": en=cbcf10de01 ko=c38c514047

"cancer-data.md#clean": en=df51e3192f ko=08b6069511

"cancer-data.md#look": en=e8d0f2b1d0 ko=2c1d87eebb

"cancer-data.md#split": en=8a8c1bb8b9 ko=c13629f79e

"cancer-data.md#standardize": en=7cf8df0fce ko=4dca6058ef

"cancer-data.md#typical": en=9052d1e965 ko=ce40126cab

"cancer-data.md#mistake": en=95653b9203 ko=6c5753c968

"cancer-data.md#check": en=a07020aed0 ko=22dc9f0490

"cancer-data.md#recap": en=1c60b85328 ko=4ad54f02f0

"cancer-data.md#quiz": en=f88e433410 ko=b7bbc1a2de

"cancer-data.md#exercises": en=d5bde51f3d ko=6f10aaef59

"digits.md#15-a-project-handwritten-digits": en=6dd4d27931 ko=baa990cb0b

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

"getting-started.md#page": en=53022a96fa ko=a61a575e64

"getting-started.md#copy": en=ba2da1659f ko=c0e8880dab

"getting-started.md#solve": en=e734365a88 ko=0eef927ee3

"getting-started.md#notebook": en=a7f12c45a6 ko=e092876aa6

"getting-started.md#clone": en=92266d5079 ko=b6766e6472

"getting-started.md#numpy": en=58dedcd032 ko=723c066363

"getting-started.md#arrays": en=a60ac280a3 ko=e288d3ace6

"getting-started.md#indexing": en=2a6a830cdc ko=15bf18baae

"getting-started.md#axis": en=985210237b ko=00278a38fb

"getting-started.md#broadcasting": en=959dd9953a ko=313117c8ba

"getting-started.md#matmul": en=73d6956788 ko=93b24b626f

"getting-started.md#seeds": en=d04a905521 ko=5a20db766b

"getting-started.md#exercises": en=1916759a64 ko=06890dd3a4

"glossary.md#glossary": en=51f41d1795 ko=252e11b77b

"glossary.md#data": en=339e282ad7 ko=da49fadaa5

"glossary.md#models": en=0b2fc6e492 ko=b563b27602

"glossary.md#training": en=4f6a62f3d2 ko=acec56d79d

"glossary.md#evaluation": en=bd71d23d83 ko=96e91ed724

"glossary.md#traps": en=414847a614 ko=ca645a9886

"gradients.md#3-gradients-which-way-is-down": en=f637cc4567 ko=6e142303fa

"gradients.md#cost": en=42348275ed ko=a44f4ee441

"gradients.md#gradient": en=e6389b6d71 ko=bbd556dedb

"gradients.md#finite-differences": en=78a9ffb2e3 ko=7497166d71

"gradients.md#by-hand": en=5ff1060323 ko=ef0de2858d

"gradients.md#tape": en=0c27f57463 ko=19a7657375

"gradients.md#descent": en=6996b534a6 ko=a3ad2c7f70

"gradients.md#learning-rate": en=9994b74bac ko=24c17107b1

"gradients.md#mistake": en=f1b79d115d ko=d3c0a3db4d

"gradients.md#keras": en=11e6f26b4b ko=2c223012ac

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

"hidden-layers.md#8-why-hidden-layers": en=9bf5e2f7e3 ko=543c7144e4

"hidden-layers.md#circles": en=2a98eca7d2 ko=e58700cd6f

"hidden-layers.md#relu": en=69e5e767af ko=2eeec6653b

"hidden-layers.md#network": en=deec67e19c ko=fb13994eaf

"hidden-layers.md#by-hand": en=276a1e0c72 ko=1dfd5afa99

"hidden-layers.md#training": en=163cead826 ko=1090f2a082

"hidden-layers.md#units": en=ff04dbf067 ko=b43cd5fc00

"hidden-layers.md#mistake": en=20f0d7befe ko=2d6d09dc6a

"hidden-layers.md#check": en=6625cca225 ko=44b521da9d

"hidden-layers.md#recap": en=c4d219eb88 ko=8232a5e2c1

"hidden-layers.md#quiz": en=7f084332cc ko=e814778de6

"hidden-layers.md#exercises": en=1dd1bb4ea1 ko=2f2aea0c81

"index.md#machine-learning-by-hand": en=74bd434dce ko=ffa1e8fbd6

"index.md#before": en=5420a5bfcd ko=e9437e05a5

"index.md#part-1": en=c0eea00279 ko=792ddc5ba0

"index.md#part-2": en=eae0ebc0db ko=966e3373c8

"index.md#part-3": en=1b5a3f5814 ko=e0ae7d1e5b

"iris.md#4-three-irises-one-against-all": en=d527b2e9ef ko=5413680ca9

"iris.md#data": en=e343d8aab6 ko=4ccb1b6833

"iris.md#split": en=80310a8cec ko=ced7aa9f0a

"iris.md#shapes": en=5bbbd56149 ko=f48c820f61

"iris.md#standardize": en=5196c932c1 ko=e08c8cceb8

"iris.md#hypothesis": en=1e07e5d59b ko=647818e35d

"iris.md#cost": en=c1269a4592 ko=f7c9989c91

"iris.md#predict": en=4c60025427 ko=f53aa1a41f

"iris.md#loop": en=8d2af29654 ko=fc078ca55f

"iris.md#optimizers": en=e4f6f376f2 ko=c9c1037687

"iris.md#regions": en=6834e848fc ko=a9eefee4d3

"iris.md#library": en=83e811f156 ko=f96c596741

"iris.md#seed": en=f1f2b7341e ko=e02dc4a86a

"iris.md#recap": en=384483ed1f ko=7682afc9ac

"iris.md#quiz": en=1278d86897 ko=a7b46d44f2

"iris.md#exercises": en=80d83f370e ko=7a0f0ba625

"nan-loss.md#5-why-the-cost-became-nan": en=30aab7ada5 ko=f25b85529a

"nan-loss.md#scene": en=9337b437f3 ko=e3952459b0

"nan-loss.md#overshooting": en=a73e6a3d88 ko=2300da9941

"nan-loss.md#culprit": en=0f9b4e075c ko=c0639f9849

"nan-loss.md#float32": en=b2565b035e ko=c65889ca4a

"nan-loss.md#patches": en=96f7a33f59 ko=07ed4023fc

"nan-loss.md#clip": en=b40fa6fc23 ko=bc85b5e83d

"nan-loss.md#epsilon": en=15a767c916 ko=7b6a8771f8

"nan-loss.md#delays": en=7451e7a40d ko=0ff168543c

"nan-loss.md#cure": en=a5a615db29 ko=6abef6fb0a

"nan-loss.md#recap": en=2489b0061b ko=188b89b51c

"nan-loss.md#quiz": en=195b6b2add ko=da671c3d6f

"nan-loss.md#exercises": en=6593fd4f90 ko=5b2e0aa772

"optimizers.md#7-optimizers-better-ways-down": en=0de8882b24 ko=576c7b3e7e

"optimizers.md#sgd": en=1785b3d586 ko=8746b52a7b

"optimizers.md#batches": en=9c68f0f8b2 ko=fa6fcf30f8

"optimizers.md#mistake": en=1d06a0169b ko=3c74fd4303

"optimizers.md#momentum": en=ffd30a3381 ko=72fbb09dba

"optimizers.md#rmsprop": en=b7beb86214 ko=3e2d373126

"optimizers.md#adam": en=b3302ea0b8 ko=b15f5f2713

"optimizers.md#race": en=8a0ae6e9c0 ko=2c7b562f0c

"optimizers.md#keras": en=6b4973b128 ko=dc23995ba9

"optimizers.md#iris": en=9e81d857b8 ko=f9e8c11780

"optimizers.md#recap": en=e58232838a ko=05ab37c391

"optimizers.md#quiz": en=5dddd8a6e3 ko=474914d2b8

"optimizers.md#exercises": en=149b8cbff6 ko=7e47d76739

"overfitting.md#14-when-to-stop": en=413c709194 ko=66045503d8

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

"probability.md#2-from-a-line-to-a-probability": en=dc1a66b018 ko=8a545a8521

"probability.md#data": en=e4b6ca85b0 ko=fbc63597d9

"probability.md#line": en=7716f02012 ko=7cc6436f44

"probability.md#sigmoid": en=e94605cabd ko=0639cc7761

"probability.md#boundary": en=8ff47b16bf ko=30df272357

"probability.md#cost": en=6314bb4ccb ko=e2a2dceab9

"probability.md#squared-error": en=a2f26bfb63 ko=da21dd8f1a

"probability.md#search": en=4eb1c2b3ed ko=dd1e64e57b

"probability.md#mistake": en=3140c4d3ee ko=617fbb3cc2

"probability.md#check": en=e364eb91a5 ko=e446d99439

"probability.md#recap": en=754b09bb6e ko=0ccb50e316

"probability.md#quiz": en=ee416e2196 ko=36350d0e9e

"probability.md#exercises": en=a96d8b5709 ko=496d8ef748

"softmax.md#6-softmax-classes-that-compete": en=557d4d4f4f ko=2e2cb003e5

"softmax.md#problem": en=e4bc1b2f8a ko=1870c95a06

"softmax.md#softmax": en=719662ec0f ko=87d5d325d1

"softmax.md#stable": en=5166ebbfcc ko=963844a6c1

"softmax.md#cost": en=bfc80c1d9d ko=355bdb20fd

"softmax.md#train": en=108e2d84f8 ko=bab87445a2

"softmax.md#accuracy": en=594df2fe65 ko=41d1506b4d

"softmax.md#twice": en=91d8e6a678 ko=f4ab131444

"softmax.md#library": en=ad04709911 ko=62f45fb277

"softmax.md#recap": en=d01c028788 ko=5345051555

"softmax.md#quiz": en=29c666ea8b ko=53083728b0

"softmax.md#exercises": en=d4a2450ccc ko=652f6a67fb

"uncertainty.md#13-how-sure-is-97": en=195e174cfe ko=a363ef3d5f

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
