# Written by `chilpan translations --accept`. Commit it.
format: 1

"index.md#title": en=752478e7d3 ko=b9c7fb9e6b

"index.md#cost": en=6e3d075bf9 ko=4764ed1f14

"index.md#end": en=a3c7710189 ko=09683c122d
