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
Open in Colab: Colab에서 열기
"Set-up: run this cell first": "준비: 이 셀을 먼저 실행하세요"
Run this cell to have your answers checked: 답을 채점하려면 이 셀을 실행하세요
Run this cell for a slider, and move it to see the other values: 이 셀을 실행하면 슬라이더가 나옵니다. 움직여서 다른 값의 결과를 보세요
"A slider needs ipywidgets. Without it, change the index after list(…) in the cell above.": "슬라이더를 쓰려면 ipywidgets가 필요합니다. 없으면 위 셀에서 list(…) 뒤의 인덱스를 바꿔 실행하세요."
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
"Bring back my code": "내 코드 되살리기"
"Edit": "편집"
"Run": "실행"
"Running…": "실행하고 있습니다…"
"Back to the original": "원래 코드로"
"Your version of this example": "이 예제를 고쳐 쓴 코드"
"Ctrl or ⌘ + Enter runs. Esc, then Tab, leaves the editor.": "Ctrl(⌘)+Enter로 실행하고, Esc에 이어 Tab으로 편집기를 벗어납니다."
"Your result": "내 실행 결과"
"The page's result, for the original code": "원래 코드로 얻은 본문의 결과"
"It ran and showed nothing. To see a value, print it here: the rest of the page does not change.": "실행했지만 출력이 없습니다. 값을 보려면 여기서 print로 출력하세요. 페이지의 다른 부분은 바뀌지 않습니다."
"In this browser even the original code gives another result than the page shows, so try your change in the notebook.": "이 브라우저에서는 원래 코드도 본문과 다른 결과를 냅니다. 고친 코드는 노트북에서 확인하세요."
"This example takes too long in this browser.": "이 예제는 이 브라우저에서 실행하기에 너무 오래 걸립니다."
"The code below your answer": "답안 아래에 쓴 코드"
"{name} is not available here. If it is spelt right, use the notebook, which has all of the lesson.": "여기서는 쓸 수 없는 이름입니다: {name}. 철자가 맞다면 이 장의 코드가 모두 담긴 노트북을 이용하세요."
"Here the lesson's tensors are NumPy arrays: {name}": "본문의 텐서가 여기서는 NumPy 배열입니다: {name}"
"Some of NumPy's integers have only 32 bits in a browser, and overflow beyond 2,147,483,647. For larger numbers, use floats.": "브라우저에서는 NumPy의 일부 정수가 32비트여서 2,147,483,647을 넘으면 값이 틀어집니다. 더 큰 수는 실수로 계산하세요."
"input() cannot ask for anything here. Put the value in your code.": "여기서는 input()으로 입력을 받을 수 없습니다. 값을 코드에 직접 적으세요."
"A function called itself too many times. Does it have a case that ends the calls?": "함수가 자기 자신을 너무 많이 호출했습니다. 호출을 끝내는 조건이 있는지 살펴보세요."
"Python needs straight quotes, not curly ones. On an iPhone or iPad, turn off Smart Punctuation in the keyboard's settings.": "파이썬에서는 둥근 따옴표 대신 곧은 따옴표를 써야 합니다. 아이폰이나 아이패드라면 키보드 설정에서 스마트 구두점을 끄세요."
Start afresh: 처음부터 다시 하기
Delete your code and progress for every exercise and quiz?: 모든 연습 문제의 코드와 진도, 퀴즈의 답을 지울까요?
Code: 코드
Output: 출력
