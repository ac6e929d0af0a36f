saturation_logit:
  right: |
    return -np.log(2.0 ** -bits)
  wrong:
    - |
      return (bits - 1) * np.log(2)
    - |
      return bits * np.log10(2)
first_unhealthy:
  right: |
    names = [k for k, v in stages.items() if np.isnan(v).any() or np.isinf(v).any()]
    return names[0] if names else None
  wrong:
    - |
      return next((k for k, v in stages.items() if np.isinf(v).any()), None)
    - |
      return next((k for k, v in stages.items() if np.isnan(v).any()), None)
    - |
      return next((k for k, v in stages.items() if not np.isfinite(v).any()), None)
    - |
      names = [k for k, v in stages.items() if not np.isfinite(v).all()]
      return names[-1] if names else None
forecast_nan:
  right: |
    x, y = np.arange(window), largest[-window:]
    slope = np.cov(x, y)[0, 1] / np.var(x, ddof=1)
    return np.round(len(largest) - window + x.mean() + (limit - y.mean()) / slope)
  wrong:
    - |
      slope, start = np.polyfit(np.arange(window), largest[-window:], 1)
      return round((limit - start) / slope)
    - |
      slope, start = np.polyfit(np.arange(len(largest)), largest, 1)
      return round((limit - start) / slope)
    - |
      slope = (largest[-1] - largest[-window]) / (window - 1)
      return round(len(largest) - 1 + (limit - largest[-1]) / slope)
