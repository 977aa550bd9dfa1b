version: 1
area: Learning Settings
topics:
  Self-Supervised Learning:
    description: Learning from unlabelled data by contrasting, masking or predicting parts of it.
    weight: 1.25
    phrases: [self-supervised, self-supervision, contrastive learning|pre-training, masked auto-encoder|auto-encoding,
      masked image modeling, pretext task, SimCLR, InfoNCE, BYOL, MoCo, joint embedding predictive, non-contrastive]
    title_phrases: [contrastive, masked modeling, masked language|video|graph|point modeling|pre-training]
    hints: [negative|positive pair|sample, instance discrimination, MAE, DINO, SSL,
      unsupervised pre-training|representation, linear probing]
    exclude: [contrastive divergence|explanation|decoding|search, contrastive language|preference]
  Semi-Supervised Learning:
    description: Learning when only some examples are labelled, or the labels are coarse.
    phrases: [semi-supervised, weakly supervised|labeled, weak|distant supervision, distantly supervised, pseudo-label,
      pseudo-labeling, self-training, label propagation, multiple|multi instance learning, partial label,
      positive unlabeled, PU learning, co-training, transductive learning, complementary label]
    hints: [unlabeled, consistency regularization, transductive, image-level label]
  Meta-Learning:
    description: Learning to learn, and picking up new tasks from a few examples.
    phrases: [meta-learning, meta-learn, meta-learner, meta-learned, meta-training, learning to learn, meta-RL,
      meta reinforcement learning, few-shot learning|classification|learner|segmentation|class|image|object|node,
      few-shot adaptation|recognition|action|semantic|relation|detection, one|low shot learning, prototypical network,
      learned optimizer, meta-gradient]
    title_phrases: [few-shot]
    hints: [support set, neural process, fast|rapid adaptation, hyper-network, unseen task, meta]
    acronyms: {MAML: model-agnostic meta-learning}
    exclude: [meta-analysis, meta-analyses, meta-data, meta-path, meta-review, meta-evaluation, meta-heuristic,
      meta-regression, few-shot prompting|prompt]
  Continual Learning:
    description: Learning from a stream of tasks or classes without forgetting the earlier ones.
    weight: 1.15
    phrases: [continual, life-long learning, incremental learning|learner, class|task|domain incremental,
      catastrophic forgetting, plasticity loss, stability plasticity]
    title_phrases: [forgetting, life-long, loss of plasticity]
    hints: [rehearsal, old class|task, previous task, concept drift, replay, continually]
    exclude: [continual observation|release|counting]
  Transfer and Multi-Task Learning:
    description: Sharing what is learned across tasks, by transfer, joint training or merging models.
    phrases: [transfer learning, multi-task learning, negative transfer, model merging, task arithmetic|vector,
      transferability estimation, auxiliary learning]
    title_phrases: [multi-task, knowledge transfer, transferability]
    hints: [source|target|auxiliary|related task, transfer]
    acronyms: {MTL: multi-task learning}
    exclude: [style transfer]
  Domain Adaptation:
    description: Adapting a trained model to a new target domain, often without its labels.
    phrases: [domain adaptation|adaptive|adaption, test-time adaptation|training, source-free, domain transfer]
    title_phrases: [cross-domain]
    hints: [source|target domain, domain gap|shift|discrepancy|alignment|invariant]
    acronyms: {UDA: unsupervised domain adaptation}
  Zero-Shot and Open-World Learning:
    description: Recognising classes that were never labelled in training.
    phrases: [zero-shot learning|classification|recognition, open-vocabulary, open-set, category|class discovery,
      generalized zero-shot]
    title_phrases: [zero-shot, open-world]
    hints: [unseen|novel|unknown class|category]
    acronyms: {ZSL: zero-shot learning}
  Active Learning:
    description: Choosing which examples to label, and gathering labels from people.
    phrases: [active learning|learner|sampling, crowd-sourcing, label|annotation budget, uncertainty sampling,
      label aggregation|complexity]
    hints: [annotator, experimental design, query strategy, crowd worker, annotation|labeling cost, active]
  Federated Learning:
    description: Training one model across many clients that keep their own data.
    phrases: [federated, FedAvg, split learning, decentralized learning]
    hints: [client, non-iid, data heterogeneity, central server, communication round]
  Representation Learning:
    description: What makes learned features useful, including disentangled and metric embeddings.
    weight: 0.8
    phrases: [representation learning, disentangled representation, disentanglement, metric|similarity learning,
      object-centric, slot attention, feature learning, factor of variation]
    title_phrases: [disentangled, disentangling, learned|latent|learning representation]
    hints: [embedding space, triplet loss, auto-encoder, Siamese, unsupervised learning]
  Noisy and Imbalanced Data:
    description: Learning despite wrong labels, rare classes or missing values.
    phrases: [noisy label, label noise, long-tailed, class imbalance|imbalanced, noisy correspondence, mislabeled,
      imbalanced data|classification|learning|dataset|regression, missing data|value, imputation, label corruption]
    title_phrases: [long-tail, imbalanced, imbalance]
    hints: [minority|tail class, clean label|sample, over-sampling]
  Training Data:
    description: Selecting, valuing, augmenting, condensing and synthesising the data that models learn from.
    weight: 0.9
    phrases: [data augmentation|selection|valuation|curation|pruning|attribution|synthesis|filtering|mixture, mixup,
      dataset distillation|condensation|pruning, synthetic data generation, curriculum learning, data-centric,
      synthetic training data, core-set selection]
    title_phrases: [augmentation, synthetic data, curriculum]
    hints: [core-set, data quality|generation, influence function, pre-training data]
