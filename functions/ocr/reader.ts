// The same reading process as the scorer's. This function's folder also has the files that OCR needs.
import '../score/reader.js';
