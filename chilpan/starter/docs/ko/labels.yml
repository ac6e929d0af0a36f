My course: 나의 강좌
Points: 점
Line: 직선
slope: 기울기
"The cost is {cost}": "비용은 {cost}입니다"
