# Written by `chilpan translations --accept`. Commit it.
format: 1

"index.md#fitting-a-line": en=e03d0dd5a0 ko=00513362db

"index.md#cost": en=e7ab47d5e8 ko=0aa7466094

"index.md#best": en=43c3326b9f ko=25fe5eb037

"index.md#quiz": en=17831a647a ko=1e9c565e12

"index.md#exercise": en=887d8c69c6 ko=7b408d7ea7
