mae:
  right: |
    return sum(abs(a - b) for a, b in zip(predictions, y)) / len(y)
  wrong:
    - |
      return abs(np.mean(predictions - y))
    - |
      return np.median(np.abs(predictions - y))
    - |
      return rmse(predictions, y)
r_squared:
  right: |
    return 1 - (rmse(predictions, y) / rmse(y.mean(), y)) ** 2
  wrong:
    - |
      return 1 - rmse(predictions, y) / rmse(y.mean(), y)
    - |
      return 1 - (rmse(predictions, y) / rmse(predictions.mean(), y)) ** 2
neighbours:
  right: |
    return [y[np.linalg.norm(known - row, axis=1).argsort()[:k]].mean() for row in new]
  wrong:
    - |
      return [y[np.linalg.norm(known - row, axis=1).argsort()[-k:]].mean() for row in new]
    - |
      return [y[np.linalg.norm(known - row, axis=1).argsort()[k - 1]] for row in new]
    - |
      return [np.median(y[np.linalg.norm(known - row, axis=1).argsort()[:k]]) for row in new]
plot_errors:
  right: |
    _, axes = plt.subplots()
    axes.plot([predictions.min(), predictions.max()], [0.0, 0.0])
    axes.scatter(predictions, predictions - y)
    axes.set(xlabel="Predicted", ylabel="Miss")
    return axes
  wrong:
    - |
      _, axes = plt.subplots()
      axes.scatter(y, predictions - y)
      axes.axhline(0)
      axes.set(xlabel="Prediction", ylabel="Error")
      return axes
    - |
      _, axes = plt.subplots()
      axes.scatter(predictions, y - predictions)
      axes.axhline(0)
      axes.set(xlabel="Prediction", ylabel="Error")
      return axes
    - |
      _, axes = plt.subplots()
      axes.scatter(predictions, predictions - y)
      axes.axvline(0)
      axes.set(xlabel="Prediction", ylabel="Error")
      return axes
    - |
      _, axes = plt.subplots()
      axes.scatter(predictions, predictions - y)
      axes.plot(0)
      axes.set(xlabel="Prediction", ylabel="Error")
      return axes
    - |
      _, axes = plt.subplots()
      axes.scatter(predictions, predictions - y)
      axes.axhline(0)
      return axes
