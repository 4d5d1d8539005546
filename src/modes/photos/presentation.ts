import './photos-screen';

export { photosOf } from '../../store/photos';
