# Written by `chilpan translations --accept`. Commit it.
format: 1

"beyond-accuracy.md#8-beyond-accuracy": en=048f1eaf2f ko=1954a3bda2

"beyond-accuracy.md#accuracy": en=61a8e1da59 ko=4a9e831366

"beyond-accuracy.md#threshold": en=08ef3852ca ko=984380d813

"beyond-accuracy.md#roc": en=4ad5ac2d1e ko=f1c43ed0b4

"beyond-accuracy.md#rare": en=94f6e8603a ko=b848cb45b5

"beyond-accuracy.md#price": en=998cb6b250 ko=f849b060cf

"beyond-accuracy.md#mistake": en=0268198b8f ko=12364cbd50

"beyond-accuracy.md#check": en=443636059a ko=33dfeee12a

"beyond-accuracy.md#recap": en=ce1300b82f ko=9a3902d275

"beyond-accuracy.md#quiz": en=eab108a607 ko=d34a817a7d

"beyond-accuracy.md#exercises": en=aafefac49d ko=4ce4900df6

"breast-cancer.md#7-breast-cancer-a-custom-training-loop": en=886679856f ko=ce952c1802

"breast-cancer.md#load": en=838dbeb412 ko=f59f1ac160

"breast-cancer.md#clean": en=09d645a5de ko=967647bb71

"breast-cancer.md#split": en=ac11292a41 ko=3d1797b67c

"breast-cancer.md#batches": en=7f55d07ba7 ko=297d6eeff7

"breast-cancer.md#model": en=388e3b0ac9 ko=1b24f0fbc3

"breast-cancer.md#outcomes": en=9d1b7aeddc ko=d62b9d5fb1

"breast-cancer.md#f1": en=ae289adaaa ko=846d49124f

"breast-cancer.md#loop": en=33f1acd841 ko=c4ea75d1bd

"breast-cancer.md#mistake": en=6a0783b97e ko=462552c68d

"breast-cancer.md#test": en=8c42f3d3df ko=f16a2b9c5b

"breast-cancer.md#recap": en=42e8d8e450 ko=02550bd5f6

"breast-cancer.md#quiz": en=75b64c229b ko=3d4371ada8

"breast-cancer.md#exercises": en=2512b384d3 ko=8153ea3569

"glossary.md#glossary": en=c2d7dd9a56 ko=86307ecb78

"glossary.md#data": en=4377a2a4e8 ko=6ea75cc469

"glossary.md#models": en=d6a39f61ce ko=d18101eec9

"glossary.md#training": en=ffc4138b9e ko=4871d44818

"glossary.md#evaluation": en=082e7365ac ko=e86788f5a2

"glossary.md#traps": en=52aae3c710 ko=0a3dcdc648

"gradients.md#2-gradients-which-way-is-down": en=7fafa3c334 ko=8f1e5518e5

"gradients.md#cost": en=5b39335012 ko=f0e272f29a

"gradients.md#gradient": en=e6389b6d71 ko=bbd556dedb

"gradients.md#finite-differences": en=d97f5137db ko=ccc25cc5e8

"gradients.md#by-hand": en=452f843c20 ko=4752b12bc8

"gradients.md#tape": en=e86a68a8cb ko=57d30f07e9

"gradients.md#descent": en=1f2381c009 ko=504959efd8

"gradients.md#learning-rate": en=9994b74bac ko=9c87ee5788

"gradients.md#mistake": en=57e546988a ko=08b9fa39b5

"gradients.md#keras": en=85c0ef1344 ko=b5a9037d3d

"gradients.md#recap": en=42f571b2ea ko=d37bffe452

"gradients.md#quiz": en=0fe2d3f878 ko=317f05abae

"gradients.md#exercises": en=0ce4ac3776 ko=0d4a9f0622

"guide/architecture.md#architecture": en=480043c5e1 ko=1e6b7fb74b

"guide/architecture.md#inputs": en=40210957be ko=2c6f1bde8e

"guide/architecture.md#processes": en=dc2ed8fc43 ko=26c2395f80

"guide/architecture.md#mkdocs": en=b96d79c886 ko=6df3dad3e4

"guide/first-lesson.md#your-first-lesson": en=00c197b817 ko=21ff9772a5

"guide/first-lesson.md#start": en=1930e7d7ee ko=a197792cdc

"guide/first-lesson.md#code": en=9ebfbe6659 ko=43680a8ca7

"guide/first-lesson.md#page": en=49097d7b1d ko=7cb9488b43

"guide/first-lesson.md#translate": en=02e82e1813 ko=a475b6305b

"guide/first-lesson.md#build": en=237c2cbed1 ko=0e3286fa0a

"guide/performance.md#performance": en=a4e79f3ad6 ko=659cc51f02

"guide/performance.md#loop": en=f9c61747a9 ko=50a3faae75

"guide/performance.md#scale": en=8487f330cd ko=cfcc2ca045

"guide/performance.md#missed": en=984d4fa778 ko=287dc72afd

"guide/publishing.md#publishing": en=e50486d5bb ko=2c63fab599

"guide/publishing.md#pages": en=9c92bb2456 ko=14a6f89141

"guide/publishing.md#notebooks": en=a224d46a81 ko=3261579291

"guide/publishing.md#hosts": en=06bbc02f7c ko=7efe3dcbb2

"guide/reference.md#reference": en=7a7726ccd4 ko=47523edace

"guide/reference.md#options": en=2e13406ff2 ko=af23c14b1d

"guide/reference.md#verbs": en=72316afdf3 ko=3464ea16fc

"guide/reference.md#kept": en=29a731f11f ko=51157b1c15

"guide/reference.md#commands": en=63a8d86cec ko=8176dc7d55

"guide/reference.md#limits": en=ce90a689c6 ko=f35da07ca0

"guide/translating.md#translating": en=d79e672f3c ko=f3e9e94922

"guide/translating.md#labels": en=b1365e18c0 ko=2444d52cab

"guide/translating.md#in-step": en=5ad1fdd9ba ko=a3c5acc7d5

"index.md#machine-learning-by-hand": en=dccc7cfd52 ko=0ce9de4409

"index.md#part-1": en=c1536b3846 ko=3d00eba7f7

"index.md#part-2": en=a7d26f3ad7 ko=feab01efa0

"iris.md#3-three-irises-one-against-all": en=7a567cc995 ko=44033f8d57

"iris.md#data": en=c3febbb399 ko=32bb59b764

"iris.md#split": en=67f58c1f23 ko=09cbdfab53

"iris.md#shapes": en=8f51564f90 ko=96ecf0b718

"iris.md#standardize": en=2b9c5e0e55 ko=603ee97ef1

"iris.md#hypothesis": en=99783931ba ko=1e39e2310f

"iris.md#cost": en=7fddfd2e7c ko=9ee886e9c3

"iris.md#predict": en=b5e58642d0 ko=5a51251a11

"iris.md#loop": en=f47619c737 ko=fa57f54959

"iris.md#optimizers": en=f3b862ec0f ko=8a0ab7bd75

"iris.md#regions": en=78d7469839 ko=e8bcf8ef77

"iris.md#library": en=66cd263fe1 ko=aa9f814bb6

"iris.md#seed": en=db56f2827d ko=2816c6f901

"iris.md#recap": en=384483ed1f ko=7682afc9ac

"iris.md#quiz": en=1278d86897 ko=49361623ac

"iris.md#exercises": en=b4864ffb3b ko=e27df10e99

"nan-loss.md#4-why-the-cost-became-nan": en=9bedce81d5 ko=39ad4e5be3

"nan-loss.md#scene": en=3fd84e95f5 ko=7b5759606a

"nan-loss.md#overshooting": en=264bd768c6 ko=9b27ea5964

"nan-loss.md#culprit": en=8e27bd133a ko=987628463d

"nan-loss.md#float32": en=fa8b9991de ko=b8a43339b4

"nan-loss.md#patches": en=1eb069ba30 ko=0ea556234e

"nan-loss.md#clip": en=82219e5b0f ko=8f08082aeb

"nan-loss.md#epsilon": en=767a1fbf22 ko=1edf97b28f

"nan-loss.md#delays": en=1d7043d460 ko=62ad09147d

"nan-loss.md#cure": en=2634371865 ko=42bf62bb5c

"nan-loss.md#recap": en=2489b0061b ko=6c8f21c530

"nan-loss.md#quiz": en=195b6b2add ko=da671c3d6f

"nan-loss.md#exercises": en=03edc970a4 ko=0efa830b1c

"optimizers.md#6-optimizers-better-ways-down": en=57d5e0d96e ko=2f955a429c

"optimizers.md#sgd": en=85d76fe05c ko=b0725d2675

"optimizers.md#batches": en=a3eaad8c56 ko=ff1f7a940a

"optimizers.md#mistake": en=7cb9b089b2 ko=59f7fe6d6a

"optimizers.md#momentum": en=5e0aa1c953 ko=05d0df3b7f

"optimizers.md#rmsprop": en=414b5b1742 ko=cb69a5e595

"optimizers.md#adam": en=8893a96c52 ko=4a180508b5

"optimizers.md#race": en=396b6606fb ko=caa55c2e4c

"optimizers.md#keras": en=3d86b78fb4 ko=f36578ffed

"optimizers.md#iris": en=dc9c8ae2ab ko=a94ff7338e

"optimizers.md#recap": en=d50340551a ko=7fe60ead65

"optimizers.md#quiz": en=592a50e2e9 ko=7726afd9b8

"optimizers.md#exercises": en=77a0bec295 ko=32ac78c924

"overfitting.md#10-when-to-stop": en=867d391e62 ko=f6148e78bd

"overfitting.md#loop": en=31420172c0 ko=d80afbe172

"overfitting.md#overfitting": en=3e0c6c1bfa ko=306e7c97d6

"overfitting.md#confidence": en=a4b898c431 ko=d49f304f65

"overfitting.md#penalty": en=95b12b53b0 ko=9cc46e1c74

"overfitting.md#early-stopping": en=023c5b97cc ko=759af851cc

"overfitting.md#fit": en=72861df2b8 ko=897f64692b

"overfitting.md#mistake": en=e2dc311a9d ko=62d5215ea7

"overfitting.md#test": en=da8008476e ko=7d648973ed

"overfitting.md#recap": en=091f3b46a8 ko=4c2a59f0a7

"overfitting.md#quiz": en=79159d7ef5 ko=70c55b0e51

"overfitting.md#exercises": en=26e78b6f26 ko=598ed5a8a5

"probability.md#1-from-a-line-to-a-probability": en=d5240f82d7 ko=8f8cd9b4fd

"probability.md#data": en=31a120d3ff ko=9883cfee6e

"probability.md#line": en=7716f02012 ko=7cc6436f44

"probability.md#sigmoid": en=213fe6354e ko=eeed1841a6

"probability.md#boundary": en=541809486e ko=c86a81f4ae

"probability.md#cost": en=0064a7d739 ko=b7da573d1e

"probability.md#squared-error": en=c1fdb9ad0d ko=5cb479a41c

"probability.md#search": en=8a37b46927 ko=965b4bcacf

"probability.md#mistake": en=9d55beaf34 ko=17fd91f62f

"probability.md#check": en=67054d7f21 ko=f52a6f0d36

"probability.md#recap": en=754b09bb6e ko=0ccb50e316

"probability.md#quiz": en=ee416e2196 ko=36350d0e9e

"probability.md#exercises": en=3d883d9625 ko=ae9dbb03a3

"softmax.md#5-softmax-classes-that-compete": en=06e54d4af8 ko=01615731f4

"softmax.md#problem": en=62ad203263 ko=1963ac5b63

"softmax.md#softmax": en=52fc4498ce ko=f0bd870cf0

"softmax.md#stable": en=4a0e57f795 ko=266fde81dc

"softmax.md#cost": en=491521c2e4 ko=0adb9167af

"softmax.md#train": en=ffd637e863 ko=fcdfbf0604

"softmax.md#accuracy": en=e21e4ef351 ko=c948c89a2f

"softmax.md#twice": en=4a2853023b ko=f003fc8cfe

"softmax.md#library": en=ad04709911 ko=62f45fb277

"softmax.md#recap": en=eb156cf25f ko=195b55cc79

"softmax.md#quiz": en=29c666ea8b ko=53083728b0

"softmax.md#exercises": en=db6bfc3b74 ko=e31b875cca

"uncertainty.md#9-how-sure-is-97": en=7b60388683 ko=d048a1314d

"uncertainty.md#learners": en=820d394d06 ko=d53c27b913

"uncertainty.md#splits": en=b71d44ba07 ko=5647f2b845

"uncertainty.md#compare": en=9391c924d8 ko=d64083c961

"uncertainty.md#interval": en=2c43a38f6f ko=7a7e976b64

"uncertainty.md#cross-validation": en=a1cf3db726 ko=b7e0c87143

"uncertainty.md#twins": en=83e38a3b6e ko=b3439af1ce

"uncertainty.md#mistake": en=0855b64c65 ko=f711a915ab

"uncertainty.md#recap": en=bbe32b11f7 ko=afb31c0ed0

"uncertainty.md#quiz": en=fc28e8ed80 ko=23057e4c74

"uncertainty.md#exercises": en=58938eef6c ko=8e881a70ae
