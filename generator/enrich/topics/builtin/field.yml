# Words that show a paper belongs to the fields these topics cover. Without them, "protein", "pruning" or
# "transformer" more likely means what a biologist, a forester or an electrician means by it.
[machine|deep|reinforcement|supervised|unsupervised|online|representation|transfer|active|federated learning,
  neural network|net|model|architecture|machine, deep network|model|neural, deep|artificial neural network,
  learning algorithm|method|model|problem,
  learning framework|approach|task|based|rate, artificial intelligence, AI, NLP, LLM, CNN, GPU, RL, BERT,
  language model|processing, natural language, computer vision, state of the art, SOTA, benchmark, dataset,
  real-world data|application|problem|scenario, synthetic data, synthetic and real, training data|set|sample|example,
  pre-trained, pre-training, fine-tuning, fine-tune, end-to-end, embedding, encoder, decoder, classifier, outperform,
  extensive|numerical experiment, experimental result, experiment show|demonstrate|on, empirically, we propose,
  we prove, algorithm, algorithmic, heuristic, polynomial-time, NP-hard, NP-complete, lower|upper bound, regret,
  sample|computational complexity, convex, gradient descent, stochastic gradient, loss function, regularization,
  generalization, generalize, generative, adversarial, convolutional, Bayesian inference|network, graphical model,
  Gaussian, latent, high-dimensional, supervised, unsupervised, unlabeled, zero|few shot, robot, robotic, robotics,
  multi-agent, autonomous, corpus, token, annotated, pixel, RGB, point cloud, learn, learned, learner, learning,
  optimization, inference, logic, solver, planner, agent, bandit, provably, computationally, our method|approach|model,
  proposed method|approach|model|framework, neural, diffusion model, federated, in-context, self-supervised, semantic,
  lexical, parsing, summarization, machine translation, question answering, multi-lingual, cross-lingual, multi-modal,
  segmentation, object detection, pose estimation, monocular, 3D reconstruction|object, motion planning, attention model]
