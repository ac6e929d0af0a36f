# The sliders' names
beta: Momentum β
bias: Bias
degree: Degree
epoch: Epoch
feature: Feature
learning_rate: Learning rate
prevalence: Prevalence
shift: Shift
slope: Slope
splits: Splits
step: Step
steps: Steps
strength: Strength
temperature: Temperature
test_rows: Test rows
threshold: Threshold
units: Units
weight: Weight
