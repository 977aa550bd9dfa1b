version: 1
area: Statistical Learning and Data Mining
topics:
  Classification:
    description: Classifiers and their losses, for many classes, many labels or structured outputs.
    weight: 0.8
    phrases: [multi-label, multi-class classification|learning, structured prediction|output, surrogate loss,
      cost-sensitive, nearest neighbor classifier|classification, naive Bayes, label distribution learning,
      ordinal regression|classification, AUC maximization|optimization, discriminant analysis, extreme classification]
    title_phrases: [multi-class, classifier]
    hints: [classification, logistic regression, loss function, perceptron, large margin]
  Clustering:
    description: Grouping data without labels, from k-means to spectral and multi-view methods.
    phrases: [clustering, k-means, k-median, k-center, mixture of Gaussian,
      spectral|deep|subspace|view|unsupervised|correlation|graph|image clustering, clustering algorithm|method]
    hints: [cluster, mixture model, Gaussian mixture, multi-view learning|data]
  Dimensionality Reduction:
    description: Finding a few components or features that explain high-dimensional data.
    phrases: [dimensionality|dimension reduction, manifold|subspace learning, feature|variable selection, t-SNE,
      random projection, canonical correlation, independent component analysis, principal component, factor analysis]
    hints: [subspace, low-dimensional, intrinsic dimension, manifold, ICA, CCA]
    acronyms: {PCA: principal component analysis}
  Sparse and Low-Rank Methods:
    description: Sparse recovery, and the factorisation or completion of matrices and tensors.
    phrases: [matrix|tensor completion|factorization|decomposition|sensing|recovery, compressed|compressive sensing,
      lasso, sparse coding|recovery|regression|representation|linear|signal|PCA, dictionary learning, nuclear norm,
      low-rank matrix|approximation|tensor, phase retrieval, tensor network, structured sparsity, matching pursuit]
    title_phrases: [low-rank]
    hints: [sparsity, sparse, tensor, singular value, SVD, sketching]
    acronyms: {NMF: non-negative matrix factorization}
    exclude: [low-rank adaptation|adapter, sparse reward|view, tensor core|parallelism]
  Kernel Methods:
    description: Support vector machines, kernel regression and embeddings in Hilbert spaces.
    phrases: [kernel method|machine|learning|ridge|regression|mean|approximation|matrix|function, support vector,
      random Fourier feature, Nystrom, graph kernel, reproducing kernel, representer theorem]
    title_phrases: [kernel, kernelized]
    hints: [random feature, Hilbert space, maximum mean discrepancy]
    acronyms: {SVM: support vector machine, RKHS: reproducing kernel Hilbert space}
    exclude: [convolution|convolutional|blur|CUDA|GPU|large|transition|tangent kernel, kernel size]
  Trees, Ensembles and Tabular Data:
    description: Decision trees, boosting, ensembles and learning from tables.
    phrases: [decision|regression tree|forest, random forest, gradient boosting|boosted, AdaBoost, XGBoost, bagging,
      ensemble learning|method, tree ensemble, tabular data|dataset|learning, boosting algorithm, weak learner,
      rule learning|list|set]
    title_phrases: [tabular, ensemble]
    hints: [boosting, tree-based]
  Time Series:
    description: Forecasting, classifying and modelling data that unfolds over time.
    phrases: [time-series, dynamic time warping, traffic forecasting, spatio-temporal forecasting]
    title_phrases: [forecasting, forecast, temporal point process, Hawkes process, change-point]
    hints: [event sequence, irregularly sampled, temporal dependency|pattern|data, Kalman]
    exclude: [motion|trajectory|pose forecasting]
  Anomaly Detection:
    description: Spotting outliers, faults, fraud and other inputs that do not belong.
    phrases: [anomaly, outlier|novelty|fraud|intrusion|defect detection, one-class classification, OOD detection,
      out-of-distribution detection]
    hints: [anomalous, outlier, abnormal, fraud]
  Recommender Systems:
    description: Predicting what people will want, click or buy.
    phrases: [recommender, recommendation system|model|task|algorithm|method|performance|accuracy, click-through,
      collaborative filtering, sequential|news|personalized|social|based|item|domain|POI recommendation, user-item,
      for recommendation, CTR prediction]
    title_phrases: [recommendation]
    hints: [user preference|interest|behavior, cold-start, e-commerce, advertising, item]
  Networks and Graph Mining:
    description: Communities, links and spreading in social and other networks.
    phrases: [community detection, social network, stochastic block-model, influence maximization, link prediction,
      network|node|graph embedding, graph mining|matching|partitioning|clustering|generation|Laplacian, random graph,
      temporal|dynamic|heterogeneous graph, complex network, information diffusion, PageRank, centrality]
    hints: [graph, hypergraph, sub-graph, random walk, vertex, community structure]
