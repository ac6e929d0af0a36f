Solution: 풀이
Examples: 사용 예
When you run a cell, its figures and tables come out in English.: 셀을 직접 실행하면 그림과 표의 글자는 영어로 나옵니다.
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
Back to the lesson: 본문으로 돌아가기
Slides: 슬라이드
Loading…: 불러오고 있습니다…
That value could not be loaded. Check your connection, and try again.: 그 값의 결과를 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.
There is no page at this address: 페이지를 찾을 수 없습니다
Go to the home page: 첫 페이지로 가기
Not solved yet: 아직 정답이 아닙니다
Solved: 정답입니다
Check the answer: 답 확인하기
Clear: 지우기
Choose all that apply.: 알맞은 것을 모두 고르세요.
"Blank {number}": "{number}번 빈칸"
That is right.: 정답입니다.
That is not right. Try again.: 정답이 아닙니다. 다시 풀어 보세요.
Choose an answer first.: 먼저 답을 고르세요.
Fill in every blank first.: 먼저 빈칸을 모두 채우세요.
Answer and explanation: 정답과 해설
Expected: 기대한 결과
Your code gave: 내 코드의 결과
Example: 예제
Error: 오류
"Error on your line {line}": "{line}번째 줄에서 난 오류"
Your code printed: 내 코드가 출력한 내용
"Write your code in place of the line: raise NotImplementedError": raise NotImplementedError 줄을 지우고 그 자리에 코드를 씁니다.
Check: 채점하기
Reset: 초기화
Done: 완료
"Your code for {name}": "{name} 코드 입력"
Ctrl or ⌘ + Enter checks. Esc, then Tab, leaves the editor.: Ctrl(⌘)+Enter로 채점하고, Esc에 이어 Tab으로 편집기를 벗어납니다.
Loading Python, which takes a while the first time…: 파이썬을 불러오고 있습니다. 처음에는 시간이 조금 걸립니다…
Checking…: 채점하고 있습니다…
Your code was stopped after 5 seconds. Does a loop never end?: 5초가 지나 실행을 멈췄습니다. 끝나지 않는 반복문이 있는지 살펴보세요.
Python crashed while it ran your code.: 코드를 실행하다가 파이썬이 비정상적으로 종료되었습니다.
Python could not be loaded. Check your connection, and try again.: 파이썬을 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.
The editor could not be loaded. Check your connection, and reload the page.: 편집기를 불러오지 못했습니다. 인터넷 연결을 확인하고 페이지를 새로 고치세요.
This browser does not let the page save your code.: 이 브라우저에서는 코드를 저장할 수 없습니다.
"This exercise needs {libraries}, so it cannot run in the page.": "이 문제는 {libraries} 라이브러리가 필요해서 페이지에서는 실행할 수 없습니다."
"Exercises solved: {solved} of {all}": "연습 문제 {all}개 가운데 {solved}개를 풀었습니다"
Start afresh: 처음부터 다시 하기
Delete your code and progress for every exercise and quiz?: 모든 연습 문제의 코드와 진도, 퀴즈의 답을 지울까요?
Code: 코드
Output: 출력
