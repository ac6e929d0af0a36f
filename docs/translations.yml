# Written by `chilpan translations --accept`. Commit it.
format: 1

"backpropagation.md#9-backpropagation-by-hand": en=c57cf9867b ko=f6fb8d479a

"backpropagation.md#graph": en=4d5f4ee9c5 ko=e0cde9476d

"backpropagation.md#chain-rule": en=05a688b13f ko=a44441e543

"backpropagation.md#backward-pass": en=159d9cf43f ko=166fc4263a

"backpropagation.md#two-units": en=d833ecfdd1 ko=444ce0c9af

"backpropagation.md#outer": en=13bcdb80d8 ko=288ab58afa

"backpropagation.md#paths": en=926fe50d1f ko=4150644651

"backpropagation.md#numpy": en=f065dbf26d ko=575d799de8

"backpropagation.md#check": en=327c92a46b ko=5e3ecdc5c2

"backpropagation.md#train": en=0523800186 ko=58030c3088

"backpropagation.md#mistake": en=cc968c3a2f ko=0b59cc3285

"backpropagation.md#recap": en=7ac6be13be ko=fe2465e1ee

"backpropagation.md#quiz": en=5c956974cb ko=5c562431ef

"backpropagation.md#exercises": en=814e5c08f3 ko=721782480f

"beyond-accuracy.md#12-beyond-accuracy": en=8495b92e86 ko=8342c047a4

"beyond-accuracy.md#accuracy": en=fff7334980 ko=2b77ec37d4

"beyond-accuracy.md#threshold": en=127e5cbfab ko=c90293df5f

"beyond-accuracy.md#roc": en=3bdca5b6d8 ko=84e6e71e6f

"beyond-accuracy.md#rare": en=bf1a695aaa ko=dacb805291

"beyond-accuracy.md#price": en=90247c0ecd ko=c4b392b1e9

"beyond-accuracy.md#calibration": en=6d22592d4e ko=7acb38bed4

"beyond-accuracy.md#mistake": en=0268198b8f ko=12364cbd50

"beyond-accuracy.md#check": en=c9447be597 ko=21f77907f9

"beyond-accuracy.md#recap": en=5da8ebfd12 ko=d28b362840

"beyond-accuracy.md#quiz": en=eab108a607 ko=d34a817a7d

"beyond-accuracy.md#exercises": en=2f8bf6e2da ko=c9dde2902d

"breast-cancer.md#11-breast-cancer-a-metric-and-a-training-loop": en=e56cb6313c ko=e0735c47a3

"breast-cancer.md#batches": en=89cef6d8a2 ko=a96d10146d

"breast-cancer.md#model": en=7f42a2a67e ko=cfd3c98ba4

"breast-cancer.md#plain": en=919152097b ko=e83176e06c

"breast-cancer.md#outcomes": en=e396bea635 ko=4a58543b5b

"breast-cancer.md#f1": en=913d340f90 ko=d1c2cb92d2

"breast-cancer.md#metric": en=42fda9382f ko=7e3f861cf0

"breast-cancer.md#loop": en=7b59dedf14 ko=d9b16208ea

"breast-cancer.md#mistake": en=ec532a45bb ko=f6c5f4942b

"breast-cancer.md#test": en=b11a13fcdb ko=9b05ad46b2

"breast-cancer.md#recap": en=9a08831dcc ko=d0a4569164

"breast-cancer.md#quiz": en=b3bd31085e ko=ac6feb666b

"breast-cancer.md#exercises": en=2bd4bc1c8f ko=178c8a1f41

"cancer-data.md#10-breast-cancer-preparing-the-data": en=7d1ba46828 ko=033cabe599

"cancer-data.md#fetch": en=1c1da47263 ko=633690c65c

"cancer-data.md#load": en=3a325bd6ad ko=61d41faffb

"cancer-data.md#clean": en=7f6081b757 ko=1f5da22591

"cancer-data.md#look": en=94b4d54997 ko=17dfaa5057

"cancer-data.md#split": en=b51bc9a844 ko=6a53e79387

"cancer-data.md#standardize": en=86e23256b7 ko=992a9183b9

"cancer-data.md#typical": en=e28eaaead1 ko=fb894f8d31

"cancer-data.md#mistake": en=95653b9203 ko=197dc358ff

"cancer-data.md#check": en=4740f73dff ko=22dc9f0490

"cancer-data.md#recap": en=c6e7dbe416 ko=cfc20c5638

"cancer-data.md#quiz": en=f88e433410 ko=20a710d962

"cancer-data.md#exercises": en=f78df94045 ko=27833ed34d

"clustering.md#18-without-labels": en=9deacf16e6 ko=520a3dd623

"clustering.md#distance": en=9b2ad59cb4 ko=98ff4cbe4b

"clustering.md#k-means": en=f920d2dc00 ko=7f7f9e5cf4

"clustering.md#restarts": en=34057ae432 ko=807946d407

"clustering.md#mistake": en=196e813d0c ko=f7fb7aafcd

"clustering.md#elbow": en=147bf669a5 ko=6b9580223e

"clustering.md#pca": en=3fb47f9424 ko=b975698e46

"clustering.md#map": en=7814a0ee1e ko=e07c724392

"clustering.md#recap": en=1d258bb95c ko=20f89ee5bd

"clustering.md#next": en=a8f7349da2 ko=d154e24956

"clustering.md#quiz": en=a482c81759 ko=fe869a39ec

"clustering.md#exercises": en=838893882e ko=cf28878b51

"convolutions.md#16-convolutions": en=0de915f6d6 ko=c5a5a3600a

"convolutions.md#ground": en=476297dbaf ko=40961e52d5

"convolutions.md#dense": en=95a310c729 ko=b6122bd6d0

"convolutions.md#convolution": en=0487e3d404 ko=b667b6908c

"convolutions.md#by-hand": en=83869e8647 ko=bc03f739a1

"convolutions.md#pooling": en=a15449f788 ko=e3bdca80c1

"convolutions.md#layer": en=490ea69bbc ko=aefb8e96e8

"convolutions.md#keras": en=797346313e ko=c5079e219e

"convolutions.md#check": en=e51cbc3748 ko=73447506ce

"convolutions.md#rival": en=abdf7e3568 ko=f477627530

"convolutions.md#mistake": en=78ca784555 ko=e725963bf6

"convolutions.md#recap": en=a61c2b4a3f ko=ef7221ad57

"convolutions.md#quiz": en=ee3f8c026b ko=98708095e8

"convolutions.md#exercises": en=fa56236576 ko=7c89c036c8

"digits.md#15-a-project-handwritten-digits": en=172ebf9f61 ko=bb9eca9736

"digits.md#data": en=e11cf3eb69 ko=259f030edc

"digits.md#mistake": en=bdae36fe09 ko=f3bbd92fed

"digits.md#baselines": en=3bfc143eae ko=9bb302c316

"digits.md#fit": en=f438d0b27e ko=767bc385cd

"digits.md#weights": en=ae94e30660 ko=908e80e2fe

"digits.md#errors": en=b5bd4a0bd0 ko=e0694d9dee

"digits.md#test": en=8c0285adad ko=e8fa93ff71

"digits.md#writers": en=2d6873f34e ko=0e353646da

"digits.md#project": en=c2a14124fa ko=4e7a655fa9

"digits.md#recap": en=8ed8e78804 ko=6042b48e3d

"digits.md#quiz": en=c314a64647 ko=84d95acdb2

"digits.md#exercises": en=fadd94306b ko=0682af024b

"getting-started.md#getting-started": en=4f3e7dbdb0 ko=f631dfff8f

"getting-started.md#page": en=fa3bb34595 ko=48b01e2a0a

"getting-started.md#copy": en=f1476abd2a ko=2fbeca9474

"getting-started.md#solve": en=0ca3de5252 ko=af63582d82

"getting-started.md#notebook": en=ceb417fd07 ko=69132308b8

"getting-started.md#clone": en=4c6637a9e6 ko=7712926710

"getting-started.md#python": en=e56916b483 ko=0426f0815d

"getting-started.md#numpy": en=58dedcd032 ko=723c066363

"getting-started.md#arrays": en=3c4297ea87 ko=aadd3f78aa

"getting-started.md#indexing": en=8d4c8f7e97 ko=094a074f44

"getting-started.md#axis": en=985210237b ko=00278a38fb

"getting-started.md#broadcasting": en=959dd9953a ko=e755038921

"getting-started.md#matmul": en=48ec016e28 ko=63c8256149

"getting-started.md#seeds": en=d04a905521 ko=9798a9314a

"getting-started.md#exercises": en=065bf1d2dd ko=53ca8303eb

"glossary.md#glossary": en=51f41d1795 ko=252e11b77b

"glossary.md#data": en=9c5813654b ko=14462af3b4

"glossary.md#models": en=80598bacbb ko=ee4f89560d

"glossary.md#training": en=059e1e7ff9 ko=1187099521

"glossary.md#evaluation": en=fe9f185789 ko=5d9725a14d

"glossary.md#traps": en=414847a614 ko=ca645a9886

"gradients.md#3-gradients-which-way-is-down": en=7878b842c7 ko=bd1fce6d62

"gradients.md#derivative": en=5ec4217888 ko=307e703263

"gradients.md#cost": en=8c22b74d9b ko=1cdfe93f45

"gradients.md#gradient": en=a08c92bce4 ko=3d9b4fd5f7

"gradients.md#finite-differences": en=75bb8d0cca ko=7c3919301a

"gradients.md#by-hand": en=f3ec219ba6 ko=0bb99c2575

"gradients.md#descent": en=1b9bf9e571 ko=9e8bc6f3d6

"gradients.md#learning-rate": en=0410845122 ko=70962ea91e

"gradients.md#tape": en=916477b72d ko=4ddbb0f117

"gradients.md#mistake": en=22d1ce4e70 ko=a03c4f68df

"gradients.md#recap": en=8f8a2186d6 ko=61f1097c5a

"gradients.md#quiz": en=0fe2d3f878 ko=317f05abae

"gradients.md#exercises": en=1c58c67852 ko=ee5274a6e4

"guide/architecture.md#architecture": en=604d42fcda ko=a61d1238a2

"guide/architecture.md#directive": en=19b60c3043 ko=03a27240ef

"guide/architecture.md#edit": en=386a590b6c ko=9108e9d0bb

"guide/architecture.md#terms": en=78dda878cd ko=8f24aa73d3

"guide/architecture.md#inputs": en=9e50bac82e ko=d55f89a7c2

"guide/architecture.md#chapters": en=6134923ecb ko=830079f304

"guide/architecture.md#frozen": en=7284c567de ko=28c601fe3f

"guide/architecture.md#practice": en=60d37e0e39 ko=cdb64790bd

"guide/architecture.md#quizzes": en=7baff86f4a ko=c51a3a2948

"guide/architecture.md#slides": en=481332ec78 ko=a1126bf90f

"guide/architecture.md#processes": en=99d7bb9569 ko=bbe9a6229d

"guide/architecture.md#mkdocs": en=938c359d14 ko=983475e87f

"guide/architecture.md#patches": en=9c9466d022 ko=f98095917f

"guide/exercises.md#exercises-and-quizzes": en=8776e6e2a7 ko=94c984cf12

"guide/exercises.md#exercise": en=d25a4a7dce ko=1aa2033e0d

"guide/exercises.md#in-page": en=b34e8a00cd ko=a8ef4aee27

"guide/exercises.md#examples": en=252b03c5ac ko=eb4039a1d6

"guide/exercises.md#values": en=01ad1909e9 ko=7c5e9bc6ea

"guide/exercises.md#checker": en=a2d89fe025 ko=6d61ca2cbe

"guide/exercises.md#withhold": en=85e3e62644 ko=833773c789

"guide/exercises.md#marks": en=c2e03413fa ko=77213fbff6

"guide/exercises.md#quiz": en=3932d112bb ko=e023e0c78f

"guide/first-lesson.md#your-first-lesson": en=2ee47fd9ac ko=c6da303c95

"guide/first-lesson.md#start": en=e0d87d98cd ko=fdfa89d8e4

"guide/first-lesson.md#code": en=9ebfbe6659 ko=70d2cfc8a4

"guide/first-lesson.md#page": en=bd85f8211a ko=24db48a1f8

"guide/first-lesson.md#translate": en=02e82e1813 ko=a475b6305b

"guide/first-lesson.md#build": en=237c2cbed1 ko=8ba3de8936

"guide/freezing.md#freezing-a-page": en=085c003eb9 ko=cd951eb900

"guide/freezing.md#as-saved": en=32786ccd7d ko=0d0374187f

"guide/freezing.md#edits": en=b71f2fca92 ko=fc2ac8ea1e

"guide/freezing.md#format": en=c76d5b30e3 ko=e4a3b2c564

"guide/importing.md#importing-a-notebook": en=d749476724 ko=ddf5680c4f

"guide/importing.md#import": en=ba70658f58 ko=49857eeb1c

"guide/importing.md#changes": en=8a78fe0fbb ko=f3b24a602f

"guide/importing.md#course": en=22176cab63 ko=023f2be75b

"guide/importing.md#cells": en=261ec6f2c7 ko=dbb962cabb

"guide/importing.md#functions": en=beac42b1fc ko=ad97f94ee8

"guide/markup.md#markup-in-notebooks": en=61884d32d6 ko=e0f7dacfbd

"guide/markup.md#myst": en=1002dea195 ko=760ba144a7

"guide/markup.md#quarto": en=579c0ac6d0 ko=8c063c4a45

"guide/markup.md#links": en=92ee970890 ko=71f569cc78

"guide/notebooks.md#bring-your-course": en=a187b4013d ko=8af3b4f4a7

"guide/notebooks.md#pages": en=aa4eb9a1f9 ko=7f1a496f8e

"guide/notebooks.md#directives": en=d8b22b8691 ko=0da5d3bcbf

"guide/notebooks.md#running": en=295f402151 ko=cbd7a8ce09

"guide/notebooks.md#share": en=3a2e02f6be ko=d5e1419f03

"guide/notebooks.md#translating": en=1c88668e44 ko=e281c5dac0

"guide/outputs.md#outputs": en=3c710f13e9 ko=70047f8d19

"guide/outputs.md#kinds": en=7b3fdf4e13 ko=0580352e46

"guide/outputs.md#html": en=e49158f28c ko=16801a2038

"guide/outputs.md#files": en=91cb84aa38 ko=d5fe4ed6bd

"guide/outputs.md#display": en=50053801da ko=effe20d3c5

"guide/outputs.md#charts": en=52be91462d ko=78ab8d83b1

"guide/performance.md#performance": en=2aca4dba9a ko=ed7eb3af75

"guide/performance.md#course": en=58785113e7 ko=cbf2f86224

"guide/performance.md#loop": en=74d9bcd25d ko=820d2b0dfd

"guide/performance.md#scale": en=9ec1117b26 ko=138193bbf0

"guide/performance.md#phone": en=138749dfeb ko=4b365757ba

"guide/performance.md#tests": en=fd13c3e148 ko=559bda3f00

"guide/publishing.md#publishing": en=30dc5374ab ko=b7bcc4d78b

"guide/publishing.md#pages": en=3f99313f91 ko=97dd637c22

"guide/publishing.md#share": en=d70facb5ba ko=a8527dfe0b

"guide/publishing.md#notebooks": en=c319132460 ko=dbf2602880

"guide/publishing.md#colab": en=379522ec4f ko=e4133489f6

"guide/publishing.md#search": en=7960e2cfea ko=d8633239b0

"guide/publishing.md#plugins": en=9999a6448d ko=76a4605629

"guide/publishing.md#hosts": en=06bbc02f7c ko=7efe3dcbb2

"guide/reference.md#reference": en=7a7726ccd4 ko=47523edace

"guide/reference.md#verbs": en=2d1c46244a ko=c3c20ebd21

"guide/reference.md#serve": en=7f5d8ae85d ko=1501c2eeeb

"guide/reference.md#kept": en=74a0bf3489 ko=dc3f300576

"guide/reference.md#running": en=c8a21e03ec ko=283d1ca283

"guide/reference.md#options": en=d3378e5529 ko=077a2beecc

"guide/reference.md#commands": en=d1d9d58e6e ko=8e071508f2

"guide/reference.md#limits": en=9a8c22b3fc ko=94bedc4484

"guide/slides.md#slides": en=fd666f0a43 ko=d6991873e2

"guide/slides.md#lecture": en=9618c53c67 ko=a0ad80ad86

"guide/slides.md#content": en=5107b5b148 ko=bf9bc9e966

"guide/slides.md#notebooks": en=893443ff6a ko=1aa06e44b5

"guide/textbook.md#equations-figures-and-print": en=a4c9e71bf4 ko=1dd481f679

"guide/textbook.md#equations": en=496ccb459b ko=5e0eb0bcab

"guide/textbook.md#macros": en=b5894e2eb2 ko=d9e77b402a

"guide/textbook.md#figures": en=23eb261da3 ko=9da2032e27

"guide/textbook.md#labels": en=acd25cf51a ko=5bd4aa8897

"guide/textbook.md#dark": en=75496e8f0f ko=da25d57b62

"guide/textbook.md#print": en=2557c13fb9 ko=0ed094160b

"guide/translating.md#translating": en=a411259fc7 ko=38898ce911

"guide/translating.md#labels": en=f970d5881e ko=31ec0b4d22

"guide/translating.md#in-step": en=3498bab05f ko=558ba77225

"guide/translating.md#record": en=230d8e01b1 ko=e13cd7a2cd

"hidden-layers.md#8-why-hidden-layers": en=27461f07f1 ko=20d0a0cb0b

"hidden-layers.md#circles": en=19325650e9 ko=41e52a2be9

"hidden-layers.md#relu": en=69e5e767af ko=2eeec6653b

"hidden-layers.md#network": en=a415262c61 ko=40a50a628a

"hidden-layers.md#by-hand": en=276a1e0c72 ko=1dfd5afa99

"hidden-layers.md#training": en=56f9962e57 ko=de185960a8

"hidden-layers.md#units": en=55bdd7a901 ko=1bff6a1b78

"hidden-layers.md#mistake": en=1f28bf8ff2 ko=4503aa0879

"hidden-layers.md#check": en=6625cca225 ko=42b7ffa639

"hidden-layers.md#recap": en=e8ff85193c ko=c0bb0124cb

"hidden-layers.md#quiz": en=7f084332cc ko=e814778de6

"hidden-layers.md#exercises": en=1dd1bb4ea1 ko=2f2aea0c81

"index.md#machine-learning-by-hand": en=db28edde62 ko=607216856d

"index.md#before": en=75c37129ef ko=a7fda00cb8

"index.md#part-1": en=5b5e560fce ko=859614442f

"index.md#part-2": en=eae0ebc0db ko=966e3373c8

"index.md#part-3": en=87c5db3788 ko=f2102e7a95

"index.md#part-4": en=5dc9fea223 ko=426bc2fef7

"iris.md#4-three-irises-one-against-all": en=ceb634258d ko=4473799a2e

"iris.md#data": en=3c6c2eaad3 ko=372ba785ef

"iris.md#split": en=e6251eafc8 ko=fb7fb3b2ba

"iris.md#shapes": en=fb45d3ed5a ko=f0809b8120

"iris.md#standardize": en=336a5bdf71 ko=66c72079d7

"iris.md#hypothesis": en=6446f1f906 ko=1f5d9b99cd

"iris.md#cost": en=3d06068998 ko=f039f310d6

"iris.md#predict": en=8ee49a9409 ko=03e58ba3c4

"iris.md#loop": en=283332efaa ko=fde2d4c661

"iris.md#tf-function": en=abf214e9bc ko=a47aedbf38

"iris.md#optimizers": en=b02e888203 ko=604eeae170

"iris.md#regions": en=6834e848fc ko=a9eefee4d3

"iris.md#library": en=466689c43a ko=c2c0946875

"iris.md#seed": en=cbfa0e6049 ko=3e13c847af

"iris.md#recap": en=f4ab4b48e2 ko=2f5829dafb

"iris.md#quiz": en=1278d86897 ko=922d525ed7

"iris.md#exercises": en=7442722d86 ko=341ef65675

"linear-regression.md#1-kinds-of-learning-and-linear-regression": en=5f9d81390f ko=13b1fe6300

"linear-regression.md#kinds": en=4a71f32ea4 ko=af0e9e9962

"linear-regression.md#data": en=a4b7ecc75f ko=195484dedc

"linear-regression.md#split": en=f5873e28cf ko=60a8d719b8

"linear-regression.md#plot": en=4a2f586407 ko=36a54516b9

"linear-regression.md#baseline": en=e58ecc2e4e ko=fd6789af0c

"linear-regression.md#line": en=67347a4858 ko=a0c627c15c

"linear-regression.md#fit": en=059c227696 ko=2fa2641c98

"linear-regression.md#test": en=ba3561de25 ko=0355eff256

"linear-regression.md#mistake": en=03277427d3 ko=4644f8a2c1

"linear-regression.md#check": en=0a05e841f8 ko=9103306884

"linear-regression.md#features": en=5249a6ad30 ko=3861e05e60

"linear-regression.md#recap": en=d0bad4c482 ko=88bdb344e8

"linear-regression.md#quiz": en=a14e68dabe ko=8882f81451

"linear-regression.md#exercises": en=0c767ed799 ko=b723770fb5

"nan-loss.md#5-why-the-cost-became-nan": en=c71b78119b ko=cafbca2768

"nan-loss.md#scene": en=9337b437f3 ko=e3952459b0

"nan-loss.md#overshooting": en=a73e6a3d88 ko=2300da9941

"nan-loss.md#culprit": en=5a73f12287 ko=58d9f9d727

"nan-loss.md#float32": en=9ee57324e3 ko=3d75afcf49

"nan-loss.md#patches": en=0b3f95974b ko=714979e897

"nan-loss.md#clip": en=72a2a09418 ko=fe0094cf28

"nan-loss.md#epsilon": en=c60bce3520 ko=505c257a6e

"nan-loss.md#delays": en=ec16930850 ko=54fd2419ef

"nan-loss.md#cure": en=ba4e71a035 ko=184033427e

"nan-loss.md#recap": en=7e823f93da ko=7a8e9bdea5

"nan-loss.md#quiz": en=195b6b2add ko=da671c3d6f

"nan-loss.md#exercises": en=f3b015fbaa ko=746fcfdcd8

"optimizers.md#7-optimizers-better-ways-down": en=0de8882b24 ko=576c7b3e7e

"optimizers.md#sgd": en=9e72eb40bd ko=89fbf99091

"optimizers.md#batches": en=6342c2e568 ko=9d36de0214

"optimizers.md#mistake": en=1ada0f4ad8 ko=ebf400afe1

"optimizers.md#momentum": en=c35e47c737 ko=9e84f8a12f

"optimizers.md#rmsprop": en=b7beb86214 ko=3e2d373126

"optimizers.md#adam": en=cea7b97ba0 ko=dae6a0ce44

"optimizers.md#race": en=b769889697 ko=9b016b62e5

"optimizers.md#keras": en=890fddef63 ko=1b764fee16

"optimizers.md#iris": en=58975dfd89 ko=000f700b3e

"optimizers.md#recap": en=70949f224f ko=1f0bb49a23

"optimizers.md#quiz": en=5dddd8a6e3 ko=474914d2b8

"optimizers.md#exercises": en=149b8cbff6 ko=8d57e4d5e3

"overfitting.md#14-when-to-stop": en=d573b0732c ko=8559a71b15

"overfitting.md#overfitting": en=7d1f86c864 ko=9ad072198b

"overfitting.md#learning-curve": en=01b868f5b6 ko=6395534d6e

"overfitting.md#loop": en=e260ca5a5c ko=c7de5accca

"overfitting.md#too-long": en=c1cd6d5094 ko=e371ddd895

"overfitting.md#confidence": en=732422671d ko=5bfb1ca8e8

"overfitting.md#penalty": en=20e80abf2c ko=326c14fc60

"overfitting.md#early-stopping": en=13cb7c8890 ko=249a25abe3

"overfitting.md#test": en=4d7301693c ko=eaa9130ec2

"overfitting.md#fit": en=59c093328b ko=c7e48b7300

"overfitting.md#mistake": en=b04e434b6b ko=0c4619b422

"overfitting.md#recap": en=3c2ae861f7 ko=4cf414231b

"overfitting.md#quiz": en=1ba62f0b96 ko=46e48c7844

"overfitting.md#exercises": en=76e59b5c5a ko=8bd268002c

"probability.md#2-from-a-line-to-a-probability": en=7e7935262d ko=d6acc005c4

"probability.md#data": en=9292b29b7a ko=4054aea526

"probability.md#line": en=6979eb60b6 ko=8d413e5e80

"probability.md#sigmoid": en=0e7830608c ko=f62290b5c9

"probability.md#boundary": en=8ff47b16bf ko=30df272357

"probability.md#cost": en=7f7dfe7abb ko=368368ef7c

"probability.md#squared-error": en=62c7bfd941 ko=a68f96dcee

"probability.md#search": en=f9dde1c347 ko=4fec2d0df3

"probability.md#mistake": en=3140c4d3ee ko=617fbb3cc2

"probability.md#check": en=f34605ad1b ko=d2247c625e

"probability.md#recap": en=25262f69c1 ko=664adcdfa9

"probability.md#quiz": en=ee416e2196 ko=36350d0e9e

"probability.md#exercises": en=001abd6026 ko=a46d170601

"softmax.md#6-softmax-classes-that-compete": en=390b09bf72 ko=6c638f3eda

"softmax.md#problem": en=df400c29ea ko=279cb9c01e

"softmax.md#softmax": en=719662ec0f ko=da2d129152

"softmax.md#stable": en=a20449d4ad ko=0c326d18ce

"softmax.md#cost": en=d09ff4a0ff ko=12ce190eca

"softmax.md#train": en=ba2b2419b3 ko=52853dd8b8

"softmax.md#accuracy": en=dd3fe472f2 ko=cd185af8b6

"softmax.md#twice": en=91d8e6a678 ko=c3c87af7e8

"softmax.md#library": en=ad04709911 ko=7b4b521b31

"softmax.md#recap": en=a92643d79e ko=b7dd14ea15

"softmax.md#quiz": en=29c666ea8b ko=53083728b0

"softmax.md#exercises": en=c0a75bc81b ko=b1859dd4df

"teaching.md#a-plan-for-fifteen-weeks": en=99f6374f8e ko=604cbe862f

"teaching.md#week": en=c46d261193 ko=7d9c215d5c

"teaching.md#marks": en=5eb369fd6d ko=cdc97b3ef0

"teaching.md#shorter": en=345a2aa349 ko=289a5fb557

"trees.md#17-trees-and-forests": en=1af24a042f ko=eb7b0b256c

"trees.md#data": en=b70925d033 ko=70fbe1bd9a

"trees.md#impurity": en=7fe4ecb85a ko=aa1025caa3

"trees.md#grow": en=2747e9517b ko=9cdd30d3fa

"trees.md#depth": en=2e0ac79c8d ko=c6aa0bb962

"trees.md#forest": en=c5419de9ee ko=817ab6c6d7

"trees.md#categories": en=4ff372dc3f ko=2d23419f0a

"trees.md#mistake": en=157b68c133 ko=0eb512c08b

"trees.md#search": en=16e3e66751 ko=d1c0165847

"trees.md#recap": en=fcfb261680 ko=24b5af2e2c

"trees.md#quiz": en=20b7c85800 ko=8dcfe4b2c6

"trees.md#exercises": en=a77e8d73ba ko=b4439e6961

"uncertainty.md#13-how-sure-is-97": en=8b797610c9 ko=46ff802568

"uncertainty.md#learners": en=1b23b779d4 ko=33a7590db7

"uncertainty.md#splits": en=afaba23e60 ko=5c2f25e5eb

"uncertainty.md#compare": en=b228a21622 ko=a19bd76161

"uncertainty.md#interval": en=e883009dcb ko=6d2051ea48

"uncertainty.md#cross-validation": en=c5eed3e28f ko=56d0d4b327

"uncertainty.md#twins": en=49ee0067de ko=143430337b

"uncertainty.md#mistake": en=bc3353523c ko=5eec90818d

"uncertainty.md#recap": en=62ae3464c0 ko=5fc5671ac5

"uncertainty.md#quiz": en=fc28e8ed80 ko=56d56de65a

"uncertainty.md#exercises": en=cd32d2d5aa ko=2694514d8c
