version: 1
area: Vision
topics:
  Image Recognition:
    description: Classifying, matching and retrieving images.
    weight: 0.8
    phrases: [image classification|recognition|retrieval|matching|classifier, visual recognition|categorization,
      object|place|scene recognition, fine-grained visual|recognition|classification, deep hashing, vision backbone,
      instance search|retrieval, scene graph, visual relationship]
    hints: [ImageNet, hashing, visual representation, local feature|descriptor, computer vision, vision model|task]
  Object Detection:
    description: Finding and localising objects in images and scans.
    phrases: [object detection|detector|localization|proposal|counting, pedestrian|3D|saliency detection, R-CNN, DETR,
      YOLO, crowd counting, interaction detection, salient object]
    hints: [bounding box, detector, detection, anchor-free, COCO, region proposal, mAP]
  Segmentation:
    description: Labelling each pixel or point with its object or class.
    phrases: [segmentation, segment anything, scene|human parsing, matting, super-pixel, edge|boundary detection]
    hints: [mIoU, segmenting, pixel-level, Cityscapes, ADE20K, dense prediction, mask]
    exclude: [word|text|topic|sentence|discourse|morphological|subword|morpheme|market|speech segmentation]
  3D Vision:
    description: Recovering, representing and generating shapes and scenes in three dimensions.
    weight: 0.9
    phrases: [point cloud, view synthesis, radiance field, Gaussian splatting, signed distance, NeRF,
      surface|shape|scene|mesh reconstruction, multi-view stereo, structure from motion, neural rendering,
      3D object|scene|shape|reconstruction|model|generation|human|vision|representation|geometry|pose|point|detection|Gaussian|aware|face|asset|content|structure|mesh|hand|perception]
    title_phrases: [novel view, 3D]
    hints: [voxel, RGB-D, LiDAR, depth map|estimation, camera pose, rendering, 4D, volumetric, mesh]
    exclude: [3D convolution|convolutional|CNN|printing|printed|molecule|molecular|conformation,
      3D molecular|protein structure]
  Neural Rendering:
    description: Radiance fields, splatting and other ways to render scenes, light and materials.
    phrases: [view synthesis, Gaussian splatting, neural|inverse|differentiable|volume rendering, radiance field,
      relighting, implicit neural representation, neural field|implicit, BRDF, 3DGS, 3D Gaussian]
    title_phrases: [rendering]
    hints: [novel view, reflectance, photo-realistic, avatar, illumination, lighting]
    acronyms: {NeRF: neural radiance field}
  Depth and Camera Geometry:
    description: Depth, correspondence and camera pose from one or more views.
    phrases: [depth estimation|completion|prediction, monocular depth, stereo, camera pose|calibration, epipolar,
      bundle adjustment, RANSAC, homography, relative|absolute pose, feature matching, cloud|image registration,
      rolling shutter, fundamental|essential matrix, rotation averaging, minimal solver, 6D|6DoF pose, object pose,
      vanishing point, consensus maximization, patch matching]
    hints: [depth map, disparity, correspondence, registration, monocular, camera, key-point, surface normal]
    acronyms: {SfM: structure from motion}
  Image and Video Generation:
    description: Synthesising and editing pictures and video, often from text.
    phrases: [image|video generation|synthesis|editing|generator, text to image|video|3D, image to image|video,
      style transfer, image translation|manipulation, virtual try-on, in-painting, stylization, talking head|face,
      face generation|editing|synthesis|swapping, texture synthesis, 3D|scene|layout generation, T2I]
    hints: [generated|synthesized|realistic image, FID, editing, photo-realistic, animation, text prompt]
    exclude: [text to image|video retrieval|person]
  Image Restoration:
    description: Removing noise, blur and other flaws, and imaging with unusual cameras.
    phrases: [super-resolution, image restoration|denoising|enhancement|reconstruction|fusion, de-blurring, de-hazing,
      de-raining, low-light, high dynamic range, HDR, demosaicing, frame interpolation, colorization, light field,
      computational imaging|photography, shadow|reflection|rain removal, quality assessment, event camera,
      inverse problem, color constancy, hyper-spectral imaging]
    title_phrases: [restoration, deconvolution]
    hints: [denoising, blur, degradation, PSNR, imaging, low-level vision, exposure]
  Video Understanding:
    description: Recognising actions and events in video.
    phrases: [action recognition|detection|localization|segmentation|anticipation, activity recognition, untrimmed,
      video understanding|classification|recognition|retrieval|captioning|question|summarization|representation,
      video analysis|grounding|prediction|language|anomaly|object, temporal action|grounding, moment retrieval]
    title_phrases: [video]
    hints: [egocentric, spatio-temporal, Kinetics, temporal modeling]
    exclude: [video game|generation|diffusion|editing]
  Tracking and Motion:
    description: Following objects and pixels from frame to frame.
    phrases: [object|visual|target|point|people tracking, tracker, optical|scene flow, motion estimation|segmentation,
      tracking by detection, tracklet]
    title_phrases: [tracking]
    hints: [data association, MOT, correlation filter]
    exclude: [state|eye|trajectory|gradient tracking]
  Faces and People:
    description: Recognising faces and people, and capturing their pose and motion.
    phrases: [face recognition|verification|detection|alignment|image|reconstruction|anti|forgery, facial, biometric,
      re-identification, re-ID, human pose|motion|body|mesh|avatar, hand pose|mesh|object, gait recognition, SMPL,
      gaze estimation, motion capture|generation|synthesis, gesture, sign language, person search, human-object]
    title_phrases: [face]
    hints: [pose estimation, skeleton, person, gaze, avatar, body, head pose, portrait, pedestrian]
    exclude: [in the face, we|they|often|still|method|model face, face challenge|significant|difficulty]
  Multimodal Learning:
    description: Learning jointly from images, text, audio and other modalities.
    phrases: [multi-modal, multi-modality, cross-modal|cross-modality, vision-language, vision and language, CLIP,
      image|video|audio text|language, audio-visual, visual question answering, VQA, image|video captioning, MLLM, LVLM,
      visual grounding, referring expression, language-image, visual-language]
    title_phrases: [captioning]
    hints: [uni-modal, visual and textual, image and text, text and image, LLaVA, modality, caption]
    acronyms: {VLM: vision-language model}
    exclude: [multi-modal distribution|posterior|target|action|behavior|density|trajectory]
  Documents and Scene Text:
    description: Reading text, layout and charts from images.
    phrases: [scene text, text recognition|spotting, document image|layout|understanding, handwriting,
      handwritten text|document, chart understanding, table structure]
    hints: [font, chart, handwritten, layout]
    acronyms: {OCR: optical character recognition}
