Solution: 풀이
"{count} more lines": "{count}줄 더 보기"
Permanent link: 이 절의 링크
Figure: 그림
"Figure {number}": "그림 {number}"
"Table {number}": "표 {number}"
This page has not been translated yet, so it is shown in another language.: 이 페이지는 아직 번역되지 않아 다른 언어로 표시됩니다.
Another language has a newer version of this page.: 다른 언어판에 더 새로운 내용이 있습니다.
Read the newer version: 최신판 읽기
This page was edited in more than one language, so the versions may differ.: 이 페이지는 여러 언어판에서 각각 수정되어 내용이 서로 다를 수 있습니다.
Read the other version: 다른 언어판 읽기
Download the notebook: 노트북 내려받기
View the notebook: 노트북 보기
"Run the cells from top to bottom. They need these libraries:": 셀을 위에서부터 차례로 실행합니다. 다음 라이브러리가 필요합니다.
The first cell unpacks the lesson's data and helper code into a temporary folder.: 첫 번째 셀은 이 장의 데이터와 보조 코드를 임시 폴더에 풉니다.
Code that the lesson uses without showing it: 본문에 싣지 않은 보조 코드
The page also ran this, and the results below may depend on it: 본문에서 함께 실행한 코드로, 아래 결과에 영향을 줄 수 있습니다
Not solved yet: 아직 풀지 않았습니다
Solved: 정답입니다
