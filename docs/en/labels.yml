# The sliders' names
beta: Momentum β
learning_rate: Learning rate
rows: Test rows
step: Step
strength: Strength
temperature: Temperature
threshold: Threshold
weight: Weight
